from beliefs import expected_reward, percept_chances, update


def action_values(pomdp, belief, depth, evaluate):
    """Grows the tree a level at a time, and then backs its values up."""
    levels = [{(): (1, belief)}]
    for _ in range(depth):
        levels.append(
            {
                (*history, action, percept): (p, update(pomdp, now, action, percept))
                for history, (_, now) in levels[-1].items()
                for action in pomdp.actions
                for percept, p in percept_chances(pomdp, now, action).items()
            }
        )
    worth = {history: evaluate(leaf) for history, (_, leaf) in levels[-1].items()}
    for parents, children in reversed(list(zip(levels, levels[1:]))):
        values = {
            history: {action: expected_reward(pomdp, now, action) for action in pomdp.actions}
            for history, (_, now) in parents.items()
        }
        for history, (p, _) in children.items():
            values[history[:-2]][history[-2]] += pomdp.discount * p * worth[history]
        worth = {history: max(row.values()) for history, row in values.items()}
    return values[()]


def operate(pomdp, belief, depth, evaluate, act):
    values = action_values(pomdp, belief, depth, evaluate)
    action = sorted(values, key=values.get)[-1]
    if (percept := act(action)) is not None:
        operate(pomdp, update(pomdp, belief, action, percept), depth, evaluate, act)
