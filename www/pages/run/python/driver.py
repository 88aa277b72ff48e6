"""Runs a program as its author would have, and calls its solver if it does not do so itself."""

import ast
import builtins
import importlib
import inspect
import io
import json
import re
import sys
import textwrap
import time
import traceback
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

from effects import effects_by_line
from tracer import LONGEST_RESULT, Send, Tracer, written

FILE = "main.py"
# LeetCode imports these for a solution.
UNASKED = ["typing", "collections", "copy", "itertools", "functools", "math", "heapq"]
SIZE = re.compile(r"n|a|k|num\w*|\w*size|dim\w*|\w*queens\w*", re.IGNORECASE)
NAMES_BY_PROMISE = ["solve.*queen", "(total|count).*queen", "queen", "solve|solution|main", ""]
MOST_READS = 40


class Output(io.TextIOBase):
    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer

    def write(self, text: str, /) -> int:
        self.tracer.print(text)
        return len(text)


class Input(io.StringIO):
    """Answers every question with n."""

    def __init__(self, n: int) -> None:
        super().__init__(f"{n}\n" * MOST_READS)

    def read(self, _size: int | None = -1, /) -> str:
        return self.readline()


def builtins_for_leetcode() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module in map(importlib.import_module, UNASKED):
        names |= {name: value for name, value in vars(module).items() if name[0] != "_"}
    names |= {name: sys.modules[name] for name in UNASKED}
    # A prompt is no part of the answer.
    return names | vars(builtins) | {"input": lambda _prompt="": input(), "exit": sys.exit}


def takes_n(function: Any, bound: int) -> bool | None:
    """Whether it must be given n, or None if it needs something else."""
    if not inspect.isfunction(function):
        return False
    parameters = list(inspect.signature(function).parameters.values())[bound:]
    required = [each for each in parameters if each.default is each.empty]
    is_size = bool(parameters) and bool(SIZE.fullmatch(parameters[0].name))
    return is_size if len(required) <= int(is_size) else None


def entries(module: ModuleType, n: int) -> Iterator[tuple[str, bool, Callable[[], object]]]:
    """The functions and methods that can be called with n or with nothing."""
    for name, value in list(vars(module).items()):
        if getattr(value, "__module__", None) != module.__name__:
            continue
        if inspect.isfunction(value) and (takes := takes_n(value, 0)) is not None:
            yield name, takes, lambda f=value, t=takes: f(*[n] * t)
        if not inspect.isclass(value) or (built := takes_n(value.__init__, 1)) is None:
            continue
        for method, member in vars(value).items():
            is_static = isinstance(member, staticmethod)
            function = getattr(member, "__func__", member)
            takes = takes_n(function, int(not is_static))
            if inspect.isfunction(function) and method[0] != "_" and takes is not None:
                yield (
                    method,
                    built or takes,
                    lambda c=value, m=method, b=built, t=takes: getattr(c(*[n] * b), m)(*[n] * t),
                )


def call_solver(program: ast.Module, module: ModuleType, n: int, start: dict[str, str]) -> None:
    helpers = {
        name
        for function in ast.walk(program)
        if isinstance(function, ast.FunctionDef)
        for call in ast.walk(function)
        if isinstance(call, ast.Call)
        and (name := getattr(call.func, "id", getattr(call.func, "attr", ""))) != function.name
    }

    def rank(entry: tuple[str, bool, object]) -> tuple[bool, bool, int]:
        name, takes, _ = entry
        matches = [bool(re.search(pattern, name.lower())) for pattern in NAMES_BY_PROMISE]
        return not takes, name in helpers, matches.index(True)

    entry = min(entries(module, n), key=rank, default=None)
    if entry is None:
        start["entry"] = ""
        return
    start["entry"], takes, call = entry
    if takes:
        start["takesN"] = "argument"
    result = call()
    whole = list(result) if isinstance(result, Iterator) else result
    start["returned"] = written(whole, LONGEST_RESULT)


def parse(source: str) -> ast.Module:
    """Methods that were copied without their class are given one."""
    program = ast.parse(textwrap.dedent(source), FILE)
    is_all_methods = all(
        isinstance(each, ast.FunctionDef) and [it.arg for it in each.args.args[:1]] == ["self"]
        for each in program.body
    )
    if program.body and is_all_methods:
        program.body = [ast.ClassDef("Solution", [], [], program.body, [], [])]
    return ast.fix_missing_locations(program)


def failure(error: BaseException) -> dict[str, object]:
    if isinstance(error, MemoryError | RecursionError):
        return {"kind": "limit", "limit": "memory" if isinstance(error, MemoryError) else "depth"}
    if isinstance(error, SyntaxError):
        message = f"{type(error).__name__}: {error.msg}"
        return {"kind": "error", "message": message, "line": error.lineno}
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == FILE]
    message = f"{type(error).__name__}: {error}"[:300]
    return {"kind": "error", "message": message, "line": lines[-1] if lines else None}


def run(
    source: str, n: int, limits: str, is_lines_only: bool, send: Send, end: Callable[[str], None]
) -> None:
    reads_n = re.search(r"\b(input|stdin|argv|argparse)\b", source)
    start = {"takesN": "input" if reads_n else "no"}

    def finish(ending: dict[str, object]) -> None:
        end(json.dumps({"ending": ending, "start": start}))

    def halt(limit: str) -> None:
        # An exception could be caught. The page ends this worker instead.
        finish({"kind": "limit", "limit": limit})
        while True:
            pass

    try:
        program = parse(source)
        code = compile(program, FILE, "exec")
    except (SyntaxError, ValueError) as error:
        return finish(failure(error))

    effects = {} if is_lines_only else effects_by_line(program)
    tracer = Tracer(effects, json.loads(limits), send, halt)
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__builtins__=builtins_for_leetcode(), __file__=FILE)
    sys.argv, sys.stdin = [FILE, str(n)], Input(n)
    sys.stdout = sys.stderr = Output(tracer)
    # The run is watched afterwards, so there is nothing to wait for.
    time.sleep = lambda _seconds: None
    ending: dict[str, object] = {"kind": "done"}
    tracer.watch(code, is_lines_only)
    try:
        exec(code, vars(module))
        is_busy = tracer.calls > 2 or tracer.lines > 2 * source.count("\n") + 2
        if not (is_busy or (tracer.printed and tracer.calls)):
            call_solver(program, module, n, start)
    except SystemExit:
        pass
    except BaseException as error:
        ending = failure(error)
    tracer.finish()
    finish(ending)
