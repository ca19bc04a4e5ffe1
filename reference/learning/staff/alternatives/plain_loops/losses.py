import math


def absolute_loss(y, guess):
    return y - guess if y > guess else guess - y


def squared_loss(y, guess):
    return (guess - y) * (guess - y)


def zero_one_loss(y, guess):
    return y != guess


def empirical_loss(loss, hypothesis, examples):
    mean = 0
    for count, (x, y) in enumerate(reversed(examples), 1):
        mean += (loss(y, hypothesis(x)) - mean) / count
    return mean


def pac_sample_size(hypotheses, epsilon, delta):
    needed, count = math.log(hypotheses) + math.log(1 / delta), 0
    for stride in (1000, 1):
        while epsilon * (count + stride) < needed:
            count += stride
    return count + (needed > 0)
