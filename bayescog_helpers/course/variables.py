"""Which variables some code needs from the cells above it. The code is read, never run."""

import ast
import symtable
from copy import deepcopy


def made_runnable(answer: str, old_code: list[ast.stmt], new_code: list[ast.stmt]) -> str | None:
    """The answer, with any import that the lesson has dropped; None if it needs anything else."""
    lost = {name: statement for statement in old_code for name in _defined(statement)}
    for statement in new_code:
        for name in _defined(statement):
            lost.pop(name, None)
    imports = []
    for statement in statements(answer):
        for name in sorted(_used(statement) & lost.keys()):
            origin = deepcopy(lost.pop(name))
            if not isinstance(origin, ast.Import | ast.ImportFrom):
                return None
            origin.names = [a for a in origin.names if (a.asname or a.name.split(".")[0]) == name]
            imports.append(f"{ast.unparse(origin)}\n")
        for name in _defined(statement):
            lost.pop(name, None)
    return "".join(imports) + answer


def statements(source: str) -> list[ast.stmt]:
    try:
        compile(source, "cell", "exec")
    except (SyntaxError, ValueError):  # a half-written answer is carried as it is
        return []
    return ast.parse(source).body


def _defined(statement: ast.stmt) -> set[str]:
    symbols = symtable.symtable(ast.unparse(statement), "cell", "exec").get_symbols()
    return {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}


def _used(statement: ast.stmt) -> set[str]:
    """The notebook's variables that a statement reads, leaving out its functions' own."""
    scopes, names = [symtable.symtable(ast.unparse(statement), "cell", "exec")], set()
    for scope in scopes:
        scopes += scope.get_children()
        names |= {s.get_name() for s in scope.get_symbols() if s.is_global() and s.is_referenced()}
    if isinstance(statement, ast.AugAssign):
        return names | _defined(statement)
    # A loop or a function that sets a name and reads it is reading its own.
    return names - _defined(statement) if hasattr(statement, "body") else names
