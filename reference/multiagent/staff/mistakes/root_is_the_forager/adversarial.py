from math import inf


def search(state, depth, evaluate, prunes, chances, alpha=-inf, beta=inf, is_root=True):
    if depth == 0 or state.is_over:
        return evaluate(state), None
    values, is_chaser = {}, state.turn != 0 and not is_root
    for action in state.actions():
        child = state.result(action)
        values[action], _ = search(
            child, depth - (child.turn == 0), evaluate, prunes, chances, alpha, beta, False
        )
        if is_chaser:
            beta = min(beta, values[action])
        else:
            alpha = max(alpha, values[action])
        if prunes and alpha > beta:
            break
    if is_chaser and chances:
        return sum(chance * values[action] for action, chance in chances(state).items()), None
    best = (min if is_chaser else max)(values, key=values.get)
    return values[best], best


def minimax(state, depth, evaluate):
    return search(state, depth, evaluate, False, None)


def alpha_beta(state, depth, evaluate):
    return search(state, depth, evaluate, True, None)


def expectimax(state, depth, evaluate, chances):
    return search(state, depth, evaluate, False, chances)
