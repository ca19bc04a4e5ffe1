"""What a Python file imports, and which package provides a module."""

import ast

_WELL_KNOWN = {
    "dateutil": "python-dateutil",
    "numpy": "numpy",
    "sklearn": "scikit-learn",
    "yaml": "PyYAML",
}


def imported_modules(name: str, tree: ast.Module) -> set[str]:
    """Every dotted name that the file may import, with the packages above it."""
    modules = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules += [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = name.split("/")[: -node.level] if node.level else []
            base += node.module.split(".") if node.module else []
            modules += [[*base, alias.name] for alias in node.names]
    return {".".join(parts[: end + 1]) for parts in modules for end in range(len(parts))}


def distribution_of(module: str) -> str:
    """What pip calls it: sklearn is scikit-learn."""
    if module in _WELL_KNOWN:  # asking reads the files of every installed package
        return _WELL_KNOWN[module]
    from importlib import metadata

    return metadata.packages_distributions().get(module, [module])[0]
