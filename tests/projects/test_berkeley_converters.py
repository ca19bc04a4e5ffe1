"""The converters of search, multiagent and reinforcement, on invented files worked out by hand."""

import shutil

import yaml

from tests.support import ROOT, grader, write_files


def entries(**values):
    return "".join(
        f'{key.rstrip("_")}: """\n{value}\n"""\n' for key, value in values.items()
    ).encode()


def imported(folder, project, tests):
    """By name: the question and data of the case, or the reason why there is none."""
    course = folder / "course"
    # Without mistakes to diagnose, an import is quick.
    ignored = shutil.ignore_patterns("__pycache__", "hidden", "mistakes*")
    for part in ("worlds", f"reference/{project}", f"test_cases/{project}"):
        shutil.copytree(ROOT / part, course / part, ignore=ignored)
    for shared in ROOT.glob("test_cases/*.py"):
        shutil.copy(shared, course / "test_cases")
    write_files(course, {"course.yaml": "format: 1\ntitle: Trial\n"})
    for name, (test, solution) in tests.items():
        files = {f"{name}.test": entries(**test), f"{name}.solution": entries(**solution)}
        write_files(folder / "old", files)
    done = grader("import-berkeley", folder / "old", "-p", project, "--jobs", 1, cwd=course)
    assert done.returncode == 0, done.stdout + done.stderr  # so the reference passes every case
    found = {
        path.stem.removeprefix("berkeley_old_"): (
            path.parent.name,
            yaml.safe_load(path.read_text()),
        )
        for path in course.glob("test_cases/*/*/berkeley_*")
    }
    for name in tests.keys() - found.keys():
        found[name] = done.stdout.partition(f"{name}.test: ")[2].partition("\n")[0]
    return found


def expectation(case):
    question, data = case
    return question, data["expected"]


def test_search(tmp_path):
    edges = "start_state: home\ngoal_states: no\nhome 0:walk 007 2.5\n007 bus no\nhome cab no 9"
    graph = {"class_": "GraphSearchTest", "graph": edges, "algorithm": "aStarSearch"}
    by_bus, by_cab = {"solution": "0:walk bus"}, {"solution": "cab"}
    room = {"layout": "%%%%%\n%. P%\n%G o%\n%%%%%"}
    maze = {"class_": "PacmanSearchTest", "algorithm": "uniformCostSearch", **room}
    food = {"searchProblemClass": "FoodSearchProblem"}
    west = {"solution": "West West\nSouth"}
    cases = imported(
        tmp_path,
        "search",
        {
            "dfs": ({**graph, "algorithm": "depthFirstSearch"}, by_cab),
            "bfs": ({**graph, "algorithm": "breadthFirstSearch"}, by_cab),
            "informed": ({**graph, "heuristic": "home 3\n007 1"}, by_bus),
            "priced": (
                {**maze, "costFn": "lambda pos: .5 ** pos[0]"},
                {"solution": "South West West"},
            ),
            "eating": ({**maze, **food}, {"solution": "West West"}),
            "corners": ({"class_": "CornerProblemTest", **room}, {"solution_length": 4}),
            "estimate": ({"class_": "HeuristicTest", **food, **room}, {"solution_cost": 2}),
            "nearest": ({"class_": "ClosestDotTest", **room}, {"solution_length": 2}),
            "overestimate": ({**graph, "heuristic": "home 4"}, by_bus),
            "stray": (graph, {"solution": "bus"}),
            "short": (graph, {"solution": "0:walk"}),
            "ambiguous": ({**graph, "graph": f"{edges}\nhome cab 007"}, by_bus),
            "code": ({**maze, "costFn": "lambda pos: exit()"}, west),
            "ragged": ({**maze, "layout": "%%%%\n%P%\n%%%"}, west),
        },
    )
    assert expectation(cases["dfs"]) == ("q1", {"solvable": True, "plan": ["cab"]})
    assert expectation(cases["bfs"]) == ("q2", {"steps": 1, "plan": ["cab"]})
    assert expectation(cases["informed"]) == ("q4", {"cost": 3.5, "plan": ["0:walk", "bus"]})
    assert cases["informed"][1]["world"]["heuristic"] == {"home": 3, "007": 1}
    assert cases["priced"][1]["expected"]["cost"] == 1 / 8 + 1 / 4 + 1 / 2
    assert expectation(cases["eating"]) == ("q3", {"cost": 2, "plan": ["west", "west"]})
    assert expectation(cases["corners"]) == ("q7", {"steps": 4})
    assert expectation(cases["estimate"]) == ("q8", {"costs": [2]})
    assert cases["estimate"][1]["weight"] == 0
    assert expectation(cases["nearest"]) == ("q9", {"steps": 2})
    assert "overestimates at home" in cases["overestimate"]
    assert "takes bus at home" in cases["stray"]
    assert "ends at 007" in cases["short"]
    assert "by the same action" in cases["ambiguous"]
    assert "`costFn` is Python" in cases["code"]
    assert "row 2 of the maze" in cases["ragged"]


def test_multiagent(tmp_path):
    tree = {
        "class_": "GraphGameTreeTest",
        "alg": "MinimaxAgent",
        "depth": 1,
        "num_agents": 2,
        "start_state": "top",
        "win_states": "1",
        "lose_states": "",
        "successors": "top on safe\ntop off risky\nsafe a 1\nrisky a 2\nrisky b 3",
        "evaluation": "1 5.0\n2 4.0\n3 20.0",
    }
    safe = {"action": "on", "generated": "1 2 risky safe top"}
    cases = imported(
        tmp_path,
        "multiagent",
        {
            "minimax": (tree, safe),
            "pruned": ({**tree, "alg": "AlphaBetaAgent"}, safe),
            "chance": ({**tree, "alg": "ExpectimaxAgent"}, {"action": "off"}),
            "unrated": ({**tree, "evaluation": "1 5\n2 4"}, safe),
            "stray": (tree, {"action": "up"}),
            "endless": ({**tree, "depth": 99, "successors": "top on top\ntop off top"}, safe),
            "games": ({"class_": "EvalAgentTest"}, {}),
        },
    )
    assert expectation(cases["minimax"]) == ("q2", {"action": "on"})
    assert expectation(cases["pruned"]) == ("q3", {**safe, "generated": safe["generated"].split()})
    assert expectation(cases["chance"]) == ("q4", {"action": "off"})
    assert "stop at 3, which has no evaluation" in cases["unrated"]
    assert "up cannot be taken at top" in cases["stray"]
    assert "over 20,000 states" in cases["endless"]
    assert "Berkeley's own game" in cases["games"]


def test_reinforcement(tmp_path):
    grid = {"class_": "ValueIterationTest", "grid": " # 7\n _ S", "discount": 1 / 3}
    values = {"values_k_1": "__________ 7.0000\n0.0000 0.0000", "values_k_2": "_ 7\n0 1.8667"}
    cases = imported(
        tmp_path,
        "reinforcement",
        {
            "windy": (grid, values),
            "decimal": ({**grid, "grid": "# 7.5\n_ S"}, values),
            "misshapen": (grid, {"values_k_0": "0 0"}),
            "learning": ({"class_": "QLearningTest"}, {}),
        },
    )
    question, expected = expectation(cases["windy"])
    assert question == "q1"
    assert expected["checkpoints"][1] == {"k": 2, "values": {"0,0": 0, "1,0": 1.8667, "1,1": 7}}
    assert "does not read 7.5" in cases["decimal"]
    assert "the grid has 2" in cases["misshapen"]
    assert "experience is not in its files" in cases["learning"]
