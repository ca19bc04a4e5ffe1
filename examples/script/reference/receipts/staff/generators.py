from grader.api import generator


@generator("q1", public=1, hidden=3)
def bill(rng, size):
    return {"input": {"stdin": [rng.randint(10, 500), rng.choice([3, 7, 9])]}}


@generator("q2", public=1, hidden=3)
def prices(rng, size):
    return {"input": {"args": [rng.randint(1, 200) for _ in range(3 + 2 * round(3 * size))]}}
