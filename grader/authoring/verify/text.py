"""What `grader verify` prints."""

from __future__ import annotations

from collections.abc import Sequence

from grader.authoring.generate.diagnoses import VariantResult
from grader.authoring.verify.audits import measures
from grader.authoring.verify.findings import Findings
from grader.authoring.verify.mutation import TARGET, MutationScore

_SHOWN_FAULTS = 8


def findings_text(found: Findings) -> str:
    question, cases = found.question, found.reference
    hidden = sum(case.hidden for case in cases)
    lines = [
        f"{question.id} {question.title}: {len(cases) - hidden} public and {hidden} hidden cases"
    ]
    if not found.faults:
        memorised = "its answer is fixed" if question.fixed_answer else "so do memorised answers"
        lines.append(f"  the reference gets full marks{measures(question, cases)}")
        lines.append(f"  the template gets zero; {memorised}")
    lines += [f"  {_variant_line(tried)}" for tried in found.results]
    if found.unverified:
        names = ", ".join(found.unverified[:_SHOWN_FAULTS])
        lines.append(
            f"  the student's code decides a comparison in: {names} ({len(found.unverified)})"
        )
    for is_mistake, advice in (
        (True, "no mistake is known, so nothing shows that wrong code loses points"),
        (False, "no alternative is known, so nothing shows that other right code passes"),
    ):
        if not (question.fixed_answer or question.tests_of) and is_mistake not in {
            s.variant.is_mistake for s in found.results
        }:
            lines.append(f"  note: {advice}")
    for lead, items, noun in (
        ("note: the page of", found.page_flaws, "notes on pages"),
        ("FAULT:", found.faults, "faults"),
    ):
        lines += [f"  {lead} {item}" for item in items[:_SHOWN_FAULTS]]
        if len(items) > _SHOWN_FAULTS:
            lines.append(f"  and {len(items) - _SHOWN_FAULTS} more {noun}")
    return "\n".join(lines)


def _variant_line(tried: VariantResult) -> str:
    variant, failures = tried.variant, tried.result.failures
    if variant.is_mistake and failures:
        more = f" and {len(failures) - 1} more" if len(failures) > 1 else ""
        named = "" if tried.result.diagnosis == variant.hint else "; not told from another"
        catcher = f"{failures[0].id} ({failures[0].reason})"
        return f"mistake {variant.name}: caught by {catcher}{more}{named}"
    sort = "mistake" if variant.is_mistake else "alternative"
    earned = "full marks" if tried.share == 1 else f"{tried.share:.0%}"
    return f"{sort} {variant.name}: {earned}{measures(tried.question, tried.result.cases)}"


def _caught(tallies: Sequence[MutationScore]) -> tuple[int, int]:
    """On the questions with a defined algorithm: how many mutants lose points, of how many."""
    defined = [tally for tally in tallies if not tally.question.open_ended]
    total = sum(tally.total for tally in defined)
    return total - sum(len(tally.survivors) for tally in defined), total


def meets_target(tallies: Sequence[MutationScore]) -> bool:
    caught, total = _caught(tallies)
    return caught >= TARGET * total


def mutation_text(tallies: Sequence[MutationScore]) -> str:
    lines = []
    for question, total, survivors, slips, surviving_slips in tallies:
        aside = " (open-ended)" if question.open_ended else ""
        for sort, count, alive in (
            ("mutants", total, survivors),
            ("slips", slips, surviving_slips),
        ):
            if count:
                lost = count - len(alive)
                lines.append(f"{question.id}: {lost} of {count} {sort} lose points{aside}")
            for mutant in alive:
                place = f"{mutant.alternative} {mutant.file}, line {mutant.line}".strip()
                lines.append(f"  full marks: {place}: {mutant.change}")
    caught, total = _caught(tallies)
    if total:
        label = "" if meets_target(tallies) else "FAULT: "
        lines.append(
            f"{label}{caught} of {total} mutants ({caught / total:.1%}) lose points on questions "
            f"with a defined algorithm; the target is {TARGET:.0%}."
        )
    return "\n".join(lines)
