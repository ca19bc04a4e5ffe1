from grader.api import generator

TOWNS = ["Northby", "Eastmere", "Southwick", "Westholm"]


def _records(rng, size):
    count = 3 + round(9 * size)
    rows = [f"{rng.choice(TOWNS)},{rng.randint(0, 300) / 10}\n" for _ in range(count)]
    return {"records.csv": "town,millimetres\n" + "".join(rows)}


@generator("q1", public=1, hidden=3)
def records(rng, size):
    return {"input": {"args": ["records.csv"], "files": _records(rng, size)}}


@generator("q2", public=1, hidden=3)
def report(rng, size):
    return {"input": {"args": ["records.csv", "report.txt"], "files": _records(rng, size)}}
