"""`mock` and `nose.tools`, which older tests import for what unittest has itself."""

from __future__ import annotations

import re
import sys
import unittest
from collections.abc import Collection, Mapping
from types import ModuleType
from typing import Any
from unittest import mock


def install(test_files: Collection[str]) -> None:
    # Even where the package is installed: only unittest's patches reach the other process.
    if "mock.py" not in test_files:
        sys.modules["mock"] = sys.modules["mock.mock"] = mock
        vars(mock)["mock"] = mock
    case = unittest.TestCase()
    tools = {
        re.sub(r"[A-Z]", lambda capital: f"_{capital[0].lower()}", name): getattr(case, name)
        for name in dir(case)
        if name.startswith("assert")
    }
    tools |= {f"{name}s": tools[name] for name in tools if name.endswith("equal")}
    add_module("nose", {})
    add_module("nose.tools", {**tools, "eq_": case.assertEqual, "ok_": case.assertTrue})


def add_module(name: str, members: Mapping[str, Any]) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members, __path__=[])
    parent, _, own = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], own, module)
