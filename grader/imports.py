"""What a Python file imports."""

import ast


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
