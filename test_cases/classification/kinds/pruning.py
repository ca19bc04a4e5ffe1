"""Chi-squared pruning (q8), on stored trees."""

from collections.abc import Iterator
from typing import Annotated, Any

from grader.api import Expected, Parts, Rule, Wrong, check, conform, expect_close
from grader.api.pictures import Picture
from grader.api.working import plus
from test_cases.classification import pictures
from test_cases.classification.common import numbers
from test_cases.classification.kinds.trees import node_name, read_tree
from test_cases.classification.pictures import Path
from worlds.classifiers import Array, Node

MAX_LINES = 22


def nodes(tree: Node, path: Path = ()) -> Iterator[tuple[Path, Node]]:
    yield path, tree
    for value, child in tree.children.items():
        yield from nodes(child, (*path, value))


def path_key(path: Path) -> str:
    """How `expected` names a node."""
    return " ".join(["root", *map(str, path)])


class OnTree(Parts):
    input_tree: Annotated[dict[str, Any], Rule(required=["counts"])]

    def prepare(self) -> None:
        self.tree = read_tree(self.input_tree, len(self.input_tree["counts"]))
        self.fault: Path | None = None

    def drawing(self) -> str:
        lines = self.tree.lines()
        more = ["..."] if len(lines) > MAX_LINES else []
        return "\n".join(["The given tree, with counts by label:", *lines[:MAX_LINES], *more])


class OneSplit(OnTree):
    statistic: Expected[float]
    degrees: Expected[int]

    def read(self, answer: object) -> tuple[Array, float]:
        statistic, degrees = conform(answer, tuple[object, float], "your (statistic, degrees)")
        cause = "A label that is absent from the split has an expected count of 0."
        return numbers(statistic, (), "the statistic", cause), degrees

    def expect(self, answer: object) -> dict[str, Any]:
        statistic, degrees = self.read(answer)
        return {"statistic": float(statistic), "degrees": int(degrees)}

    def working(self, path: tuple[int, ...]) -> str:
        cells = [
            (seen, f"{sum(child.counts)} * {in_all}/{sum(self.tree.counts)}")
            for child in self.tree.children.values()
            for seen, in_all in zip(child.counts, self.tree.counts)
            if in_all
        ]
        return plus(f"({seen} - {due}) ** 2 / ({due})" for seen, due in cells)

    def pictures(self, answer: object) -> list[Picture]:
        names, expected = ["statistic", "degrees"], [self.statistic, self.degrees]
        test = pictures.bars("Its test", names, self.read(answer), expected)
        return [pictures.tree("The split", self.tree), *test]


@check(driver="drivers.chi_squared")
def chi_squared(case: OneSplit, answer: object) -> None:
    statistic, degrees = case.read(answer)
    hint = "Each child and label has a term, which is divided by its expected count."
    expect_close(
        statistic,
        case.statistic,
        "the statistic",
        reason="statistic",
        hint=hint,
        working=case.working,
    )
    if degrees != case.degrees:
        reason = "too_many_degrees" if degrees > case.degrees else "too_few_degrees"
        message = "your statistic is right, but not its degrees of freedom."
        hint = "Count the children, and the labels that occur at the split."
        raise Wrong(reason, message, f"{degrees:g}", str(case.degrees), hint)


class Pruning(OnTree):
    significance: float
    kept: Expected[list[str]]  # the splits that survive
    p_values: Expected[dict[str, float]]  # only to explain a failure

    def verdict(self, path: Path) -> str:
        p, level = self.p_values[path_key(path)], self.significance
        side = "above" if p > level else "below"
        return f"{node_name(self.tree, path)}, whose p-value of {p:.4g} is {side} {level:g}."

    def cut_too_much(self, path: Path, before: Node) -> Wrong:
        for value in before.children:
            if path_key((*path, value)) in self.kept:
                message = (
                    f"you cut {node_name(self.tree, path)}, "
                    f"but the split below it, where x{before.attribute} = {value}, must stay."
                )
                return Wrong(
                    "cut_above_split", message, hint="Test only splits with all leaves below."
                )
        return Wrong("cut_signal", f"you cut the split at {self.verdict(path)}")

    def pictures(self, answer: object) -> list[Picture]:
        cut = {path for path, _ in nodes(self.tree) if path_key(path) not in self.kept}
        return [
            pictures.tree("Your tree", read_tree(answer, len(self.tree.counts)), self.fault),
            pictures.tree(
                "The given tree; what should go is faint", self.tree, self.fault, cut=cut
            ),
        ]


@check(driver="drivers.prune")
def pruned_tree(case: Pruning, answer: object) -> None:
    original, kept = dict(nodes(case.tree)), case.kept
    needless = []
    for path, node in nodes(read_tree(answer, len(case.tree.counts))):
        case.fault, before = path, original[path]
        name = node_name(case.tree, path)
        if node.counts != before.counts:
            message = f"pruning changed the counts of {name}."
            raise Wrong("counts", message, yours=str(node.counts), expected=str(before.counts))
        if node.is_leaf():
            if path_key(path) in kept:
                raise case.cut_too_much(path, before)
        elif node.attribute != before.attribute or node.children.keys() != before.children.keys():
            hint = "A split is either kept whole or turned into a leaf."
            raise Wrong("reshaped", f"pruning changed the test or branches of {name}.", hint=hint)
        elif path_key(path) not in kept:
            needless.append(path)
    if needless:
        case.fault = max(needless, key=len)
        bottom = all(child.is_leaf() for child in original[case.fault].children.values())
        raise Wrong(
            "kept_noise" if bottom else "kept_after_children",
            f"you kept the split at {case.verdict(case.fault)}",
            hint="" if bottom else "Once its children are pruned, a split must face the test.",
        )
    case.fault = None
