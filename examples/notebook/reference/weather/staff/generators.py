from grader.api import generator


def temperatures(rng, size):
    return [rng.randint(5, 25) for _ in range(8 + round(20 * size))]


@generator("q1", hidden=3)
def averages(rng, size):
    return {"input": {"args": [temperatures(rng, size), rng.randint(2, 5)]}}


@generator("q2", hidden=3)
def spells(rng, size):
    return {"input": {"args": [temperatures(rng, size), rng.randint(8, 14)]}}
