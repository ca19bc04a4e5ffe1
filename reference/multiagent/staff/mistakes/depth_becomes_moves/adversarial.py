from math import inf


def search(state, moves, evaluate, prunes, chances, alpha=-inf, beta=inf):
    if moves == 0 or state.is_over:
        return evaluate(state), None
    values, is_chaser = {}, state.turn != 0
    for action in state.actions():
        child = state.result(action)
        values[action], _ = search(child, moves - 1, evaluate, prunes, chances, alpha, beta)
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
    return search(state, depth * state.agents, evaluate, False, None)


def alpha_beta(state, depth, evaluate):
    return search(state, depth * state.agents, evaluate, True, None)


def expectimax(state, depth, evaluate, chances):
    return search(state, depth * state.agents, evaluate, False, chances)
