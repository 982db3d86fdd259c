"""Prints openapi/messages.json: the `template` of every error that the server can send.

It reads the source. A template may be put together from fixed pieces of text, and is then listed
in each of its forms. Any other piece stops this script: such a value belongs in `params`.
"""

import ast
import itertools
import json
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from pathlib import Path

SERVER = Path(__file__).parent.parent / "server" / "parlour_server"
# No request gets these modules' errors: they are for replays, tests and whoever starts the server.
NOT_SENT = (
    "rules/old_rulings/",
    "testing/",
    "decks/kinds/plugins.py",
    "decks/library/installed.py",
    "decks/library/library.py",
)
# The calls that take a template, and its place among their arguments.
ERRORS = {"Refusal": 1, "CannotOpen": 1, "Obstacle": 1}
DECK_ERRORS = {"DeckError": 0, "DeckTooLarge": 0, "super of AmbiguousLayout": 0}
TAKE_PARAMS = (*ERRORS, *DECK_ERRORS, "Wording", "require", "require_within", "error_at")
# Expressions that hold a text which was handed to such calls earlier.
HANDED_ON: Mapping[str, Mapping[str, int]] = {
    "error.wording": DECK_ERRORS,
    "obstacle.template": {},
    "rate.name": {"Rate": 1},
    "self.problem": {"ShapeFault": 1},
    "session.data.match.closed_to_bots.get(vacancy.side or '')": {},
}
# Pieces that never meet, as in "must be text, not text".
IMPOSSIBLE = re.compile(
    r"must be ([\w ]+?)( or null)?, not \1\b|or null, not null"
    r"|whole number( or null)?, not a number\."
)

Function = ast.FunctionDef | ast.AsyncFunctionDef


class NotFixed(Exception):
    """A template has a piece that is not fixed text."""


class Source:
    """Finds the texts that an expression can have. Functions and constants are found by name."""

    def __init__(self, modules: Mapping[str, str]) -> None:
        self._calls: dict[str, list[ast.Call]] = defaultdict(list)
        self._functions: dict[str, list[Function]] = defaultdict(list)
        self._bound: dict[tuple[ast.AST, str], list[ast.expr]] = defaultdict(list)
        self._scopes: dict[ast.AST, tuple[ast.AST, ...]] = {}
        self._paths = {ast.parse(text): path for path, text in modules.items()}
        self._class = ""
        self._open: set[ast.AST] = set()
        for module in self._paths:
            self._index(module, (module,))

    def given_to(self, calls: Mapping[str, int]) -> set[str]:
        places = ((call, place) for name, place in calls.items() for call in self._calls[name])
        return self._any(given for call, place in places for given in _given(call, place, "detail"))

    def phrases_given_as(self, params: Container[str]) -> list[str]:
        """Where one of these params is given English, which no frontend could translate."""
        calls = (call for name in TAKE_PARAMS for call in self._calls[name])
        given = (each for call in calls for each in call.keywords if each.arg in params)
        return [f"{self._place(each)}: {each.arg}" for each in given if self._is_phrase(each.value)]

    def _is_phrase(self, value: ast.expr) -> bool:
        """Whether it has fixed text with a word and a space, itself or through one variable."""
        variable = value.value if isinstance(value, ast.Subscript) else value
        values = self._values(variable) if isinstance(variable, ast.Name) else None
        texts = (text for each in values or [value] for text in _texts_in(each))
        return any(re.search("[a-z] | [a-z]", text) for text in texts)

    def _place(self, node: ast.expr | ast.keyword) -> str:
        return f"{self._paths[self._scopes[node][-1]]}:{node.lineno}"  # type: ignore[index]

    def _index(self, node: ast.AST, scopes: tuple[ast.AST, ...]) -> None:
        self._scopes[node] = scopes
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._functions[node.name].append(node)
                scopes = (node, *scopes)
            case ast.Call():
                self._calls[_name(node.func)].append(node)
                # An error's subclass may have a text of its own.
                if ast.unparse(node.func) == "super().__init__":
                    self._calls[f"super of {self._class}"].append(node)
            case ast.ClassDef(name):
                self._class = name
            case ast.Assign([target], value) | ast.NamedExpr(target, value):
                self._bind(scopes[0], target, value)
            case ast.For(target, ast.Tuple(items)):
                for item in items:
                    self._bind(scopes[0], target, item)
        for child in ast.iter_child_nodes(node):
            self._index(child, scopes)

    def _bind(self, scope: ast.AST, target: ast.expr, value: ast.expr) -> None:
        if isinstance(target, ast.Name):
            self._bound[scope, target.id].append(value)
        elif isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            for pair in zip(target.elts, value.elts, strict=False):
                self._bind(scope, *pair)

    def _any(self, nodes: Iterable[ast.expr]) -> set[str]:
        texts: set[str] = set()
        for node in nodes:
            if node not in self._open:
                self._open.add(node)
                texts |= self._texts(node)
                self._open.remove(node)
        return texts

    def _joined(self, pieces: Iterable[ast.expr]) -> set[str]:
        return set(map("".join, itertools.product(*(self._any([piece]) for piece in pieces))))

    def _texts(self, node: ast.expr) -> set[str]:
        if (calls := HANDED_ON.get(ast.unparse(node))) is not None:
            return self.given_to(calls)
        match node:
            case ast.Constant(None) | ast.Call(ast.Name("Refusal")):
                return set()
            case ast.Call(ast.Attribute(ast.Name(name) as table, "get"), [_, default]) if (
                name.isupper()
            ):
                return self._any([table, default])
            case ast.Constant(str(text)):
                return {text}
            case ast.IfExp(_, one, other):
                return self._any([one, other])
            case ast.BoolOp(_, values) | ast.Dict(_, values):
                return self._any(values)
            case ast.FormattedValue(value, -1, None) | ast.Subscript(
                value, ast.Name() | ast.Attribute()
            ):
                return self._any([value])
            case ast.JoinedStr(pieces) | ast.Call(ast.Name("Wording"), pieces):
                return self._joined(pieces)
            case ast.Call(function) if functions := self._functions.get(_name(function)):
                nodes = (each for function in functions for each in ast.walk(function))
                return self._any(n.value for n in nodes if isinstance(n, ast.Return) and n.value)
            case ast.Name() | ast.Attribute() if (found := self._values(node)) is not None:
                return self._any(found)
        place = self._place(node)
        raise NotFixed(f"{place}: {ast.unparse(node)} is not fixed text. Pass it as a param.")

    def _values(self, node: ast.Name | ast.Attribute) -> list[ast.expr] | None:
        """All that is assigned or passed to a variable; None if that is not known."""
        name = _name(node)
        for scope in self._scopes[node] if isinstance(node, ast.Name) else ():
            assigned = self._bound.get((scope, name), [])
            if isinstance(scope, Function) and name in _parameters(scope):
                return [*assigned, *self._passed(scope, name)]
            if assigned:
                return assigned
        imported = [
            value for module in self._paths for value in self._bound.get((module, name), [])
        ]
        return imported if imported and name.isupper() else None

    def _passed(self, function: Function, name: str) -> Iterator[ast.expr]:
        spec = function.args
        ordered = [each.arg for each in spec.posonlyargs + spec.args if each.arg != "self"]
        defaults = dict(zip(reversed(ordered), reversed(spec.defaults), strict=False))
        if name in defaults:
            yield defaults[name]
        for call in self._calls[function.name]:
            yield from _given(call, ordered.index(name) if name in ordered else None, name)


def _name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _texts_in(node: ast.AST) -> Iterator[str]:
    """The fixed texts in an expression, but not in the arguments of its calls."""
    if isinstance(node, ast.Constant):
        yield str(node.value)
    for child in [node.func] if isinstance(node, ast.Call) else ast.iter_child_nodes(node):
        yield from _texts_in(child)


def _parameters(function: Function) -> list[str]:
    return [each.arg for each in ast.walk(function.args) if isinstance(each, ast.arg)]


def _given(call: ast.Call, place: int | None, keyword: str) -> list[ast.expr]:
    by_place = [] if place is None else call.args[place : place + 1]
    return by_place + [each.value for each in call.keywords if each.arg == keyword]


def server_source() -> Source:
    paths = {path.relative_to(SERVER).as_posix(): path for path in SERVER.rglob("*.py")}
    sent = {name: path for name, path in paths.items() if not name.startswith(NOT_SENT)}
    return Source({name: path.read_text("utf-8") for name, path in sent.items()})


def server_templates() -> list[str]:
    return sorted(each for each in server_source().given_to(ERRORS) if not IMPOSSIBLE.search(each))


if __name__ == "__main__":
    print(json.dumps(server_templates(), indent=2))
