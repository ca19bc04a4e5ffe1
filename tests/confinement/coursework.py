"""Ordinary work with large libraries. Each function gives the same on every kind of worker."""

import io
import os
import sys
import time

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import torch
from scipy import optimize, sparse, stats
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

LOADING_SECONDS = time.thread_time()


def tables():
    text = "city,day,sold\nOslo,2021-03-27,1\nRome,2021-03-28,\nOslo,2021-03-29,4\n"
    pd.read_csv(io.StringIO(text)).to_csv("sales.csv", index=False)
    sales = pd.read_csv("sales.csv", parse_dates=["day"])
    sales["day"] = sales["day"].dt.tz_localize("UTC").dt.tz_convert("Europe/Paris")
    print(sales, sales.describe(), sales.pivot_table("sold", "city"), sales.query("sold > 1"))
    return sales.groupby("city").agg(last=("day", "max"), mean=("sold", "mean"))


def models():
    x, y = load_iris(return_X_y=True)
    scores = [
        cross_val_score(LogisticRegression(max_iter=200), x, y, cv=2, n_jobs=-1).mean(),
        RandomForestClassifier(5, n_jobs=2).fit(x, y).score(x, y),
        GridSearchCV(KNeighborsClassifier(), {"p": [1, 2]}, cv=2, n_jobs=2).fit(x, y).best_score_,
        HistGradientBoostingClassifier(max_iter=3).fit(x, y).score(x, y),
    ]
    return [min(scores) > 0.9, len(set(KMeans(3).fit(x).predict(x)))]


def plots():
    matplotlib.use("TkAgg")
    _, axes = plt.subplots()
    pd.Series([1, 3, 2]).plot(ax=axes, title="$x^2$")
    axes.set_xlabel("bold", weight="bold", family="serif")
    plt.show()
    for ending in ("png", "svg", "pdf"):
        plt.savefig(f"plot.{ending}", dpi=30)
    return [axes.lines[0].get_ydata(), sorted(os.listdir())]


def networks():
    x = torch.randn(16, 1, 8, 8)
    data = TensorDataset(x, (x.mean((1, 2, 3)) > 0).long())
    improved = []
    for optimizer in (torch.optim.SGD, torch.optim.Adam):
        model = nn.Sequential(nn.Conv2d(1, 4, 3), nn.ReLU(), nn.Flatten(), nn.Linear(144, 2))
        steps, losses = optimizer(model.parameters(), lr=0.02), []
        for _ in range(8):
            for inputs, labels in DataLoader(data, 16, shuffle=True, num_workers=2):
                steps.zero_grad()
                losses.append(nn.functional.cross_entropy(model(inputs), labels))
                losses[-1].backward()
                steps.step()
        improved.append(losses[-1] < losses[0])
    torch.save(model.state_dict(), "model.pt")
    model.load_state_dict(torch.load("model.pt"))
    return [improved, torch.ones(2, requires_grad=True) * 2]


def science():
    lowest = optimize.minimize(lambda x: (x[0] - 2) ** 2, [0]).x.round(3)
    return [lowest, stats.norm.cdf(0), sparse.csr_matrix(np.eye(2))]


def seeds():
    """Both start from the case's seed, which numpy keeps first in its state."""
    fresh = torch.Generator().manual_seed(int(np.random.get_state()[1][0]))
    return torch.equal(torch.rand(3), torch.rand(3, generator=fresh))


def costs():
    """Importing is nearly free, and the first optimizer loads nothing large."""
    before = len(sys.modules)
    torch.optim.SGD([torch.ones(1, requires_grad=True)]).step()
    return [LOADING_SECONDS < 0.2, len(sys.modules) - before < 10]


def everything():
    work = (costs, seeds, tables, models, plots, networks, science)
    return {function.__name__: function() for function in work}
