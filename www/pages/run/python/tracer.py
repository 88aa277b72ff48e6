"""Reports the lines, calls and values of a program. The ops are those of src/trace/recording.rs."""

import json
import sys
import time
from array import array
from collections import deque
from collections.abc import Callable
from inspect import CO_OPTIMIZED
from types import CodeType, FrameType
from typing import Any

from effects import Path

CALL, RETURN, BIND, SHARE, WRITE, PRINT, ALIASED = range(-1, -8, -1)
TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events
CONTAINERS = (list, set, dict, deque, bytearray, array)
PLAIN = (int, str, tuple, float, frozenset, type(None))
# A board has 32 rows at most, and a list of answers grows too long to write out at each change.
MOST_ROWS, MOST_ITEMS, LONGEST_TEXT = 34, 150, 4000
LONGEST_RESULT = 2_000_000
MISSING = object()

type Send = Callable[[array[int], str], None]


def is_long(value: Any) -> bool:
    if not hasattr(value, "__len__") or isinstance(value, str) or len(value) <= MOST_ROWS:
        return False
    return len(value) > MOST_ITEMS or isinstance(next(iter(value)), (*CONTAINERS, tuple))


def written(value: object, longest: int) -> str:
    try:
        text = repr(value)
    except ValueError, RecursionError:
        return "…"
    return text if len(text) <= longest else text[:60] + "…"


class Tracer:
    def __init__(
        self,
        effects: dict[int, list[Path]],
        limits: dict[str, int],
        send: Send,
        halt: Callable[[str], None],
    ) -> None:
        self.effects, self.limits, self.send, self.halt = effects, limits, send, halt
        self.ops: list[int] = []
        self.lines = self.calls = self.printed = self.recorded = 0
        self.texts: dict[str, int] = {}
        self.new_texts: list[str] = []
        self.ints: dict[int, int] = {}
        self.send_at, self.sent = 1, time.monotonic()
        self.stride = 1
        # By identity. Each is kept alive, so that no other takes its address.
        self.containers: dict[int, tuple[int, Any]] = {}
        self.grids: deque[list[Any]] = deque(maxlen=4)
        self.arguments: dict[CodeType, tuple[str, ...]] = {}
        # The frame whose line may have changed something, and the same for each caller.
        self.pending: tuple[FrameType, list[Path]] | None = None
        self.waiting: list[tuple[FrameType, list[Path]] | None] = []

    def watch(self, code: CodeType, is_lines_only: bool) -> None:
        monitoring = sys.monitoring
        monitoring.use_tool_id(TOOL, "n-queens")
        monitoring.register_callback(TOOL, EVENTS.LINE, self.on_line)
        monitoring.register_callback(TOOL, EVENTS.PY_START, self.on_call)
        monitoring.register_callback(TOOL, EVENTS.PY_RETURN, self.on_return)
        monitoring.register_callback(TOOL, EVENTS.PY_UNWIND, self.on_unwind)
        monitoring.set_events(TOOL, EVENTS.PY_UNWIND)
        codes = [code]
        for each in codes:
            codes += [inner for inner in each.co_consts if isinstance(inner, CodeType)]
            if each is not code and each.co_name.startswith(("<", "__annotate")):
                continue
            events = EVENTS.LINE
            # A generator's frame stays on the stack from its start to its end.
            if each.co_flags & CO_OPTIMIZED and not is_lines_only:
                self.arguments[each] = each.co_varnames[: each.co_argcount]
                events |= EVENTS.PY_START | EVENTS.PY_RETURN
            monitoring.set_local_events(TOOL, each, events)

    def finish(self) -> None:
        sys.monitoring.set_events(TOOL, 0)
        sys.monitoring.free_tool_id(TOOL)
        self.settle()
        # Long lists were not written out, and a list of lists may have changed through its items.
        for slot, value in list(self.containers.values())[:200]:
            if len(value) < 20_000:
                self.ops += (WRITE, slot, self.text(written(value, LONGEST_RESULT)))
        self.flush()

    def stop(self, limit: str) -> None:
        self.flush()
        self.halt(limit)

    def flush(self) -> None:
        self.send(array("i", self.ops), json.dumps(self.new_texts))
        self.ops.clear()
        self.new_texts.clear()

    def text(self, text: str) -> int:
        place = self.texts.get(text)
        if place is None:
            place = self.texts[text] = len(self.texts)
            self.new_texts.append(text)
            self.recorded += len(text)
            if self.recorded > self.limits["values"]:
                self.stop("values")
        return place

    def describe(self, value: Any) -> int:
        if is_long(value):
            return self.text(f"[… ×{len(value)}]")
        return self.text(written(value, LONGEST_TEXT))

    def write(self, slot: int, value: Any) -> None:
        self.ops += (WRITE, slot, self.describe(value))
        if type(value) is not list or not value:
            return
        items: list[Any] = value
        if type(items[0]) is list:
            if len(items) > 1 and items[0] is items[1]:
                self.ops += (ALIASED, slot, 0)
            if not any(grid is items for grid in self.grids):
                self.grids.append(items)
            return
        # It may be a row of a grid, under a name of its own.
        for grid in self.grids:
            if len(grid) <= MOST_ROWS and id(items) in map(id, grid):
                self.ops += (WRITE, self.containers[id(grid)][0], self.describe(grid))

    def cell(self, value: object, has_changed: bool) -> int | None:
        if type(value) is int:
            place = self.ints.get(value)
            if place is None:
                place = self.ints[value] = self.describe(value)
            return place
        known = self.containers.get(id(value))
        if known is None:
            if not isinstance(value, CONTAINERS):
                return self.describe(value) if isinstance(value, PLAIN) else None
            known = self.containers[id(value)] = (len(self.containers), value)
            has_changed = True
        if has_changed:
            self.write(*known)
        return ~known[0]

    def settle(self) -> None:
        if self.pending is None:
            return
        frame, paths = self.pending
        variables = frame.f_locals
        for path in paths:
            name = path[0]
            value = variables.get(name, MISSING)
            is_own = value is not MISSING and frame.f_code in self.arguments
            if value is MISSING:
                value = frame.f_globals.get(name, MISSING)
            if len(path) > 1:
                name, is_own = ".".join(path), False
                for field in path[1:]:
                    value = getattr(value, field, MISSING)
            cell = self.cell(value, True)
            if cell is not None:
                is_own = is_own and name not in frame.f_code.co_freevars
                self.ops += (BIND if is_own else SHARE, self.text(name), cell)

    def on_line(self, _code: CodeType, line: int) -> None:
        if self.pending is not None:
            self.settle()
        paths = self.effects.get(line)
        self.pending = (sys._getframe(1), paths) if paths else None
        self.ops.append(line)
        self.lines += 1
        if self.lines >= self.send_at:
            self.check_in()

    def check_in(self) -> None:
        """Sends about twenty chunks a second, so that ending the worker loses little."""
        if self.lines > self.limits["lines"]:
            self.stop("lines")
        now = time.monotonic()
        self.stride = min(self.stride * 2, 20_000) if now - self.sent < 0.05 else self.stride // 2
        self.stride = max(self.stride, 1) if self.lines > 30 else 1
        self.send_at, self.sent = self.lines + self.stride, now
        self.flush()

    def on_call(self, code: CodeType, _offset: int) -> None:
        self.settle()
        self.waiting.append(self.pending)
        self.pending = None
        self.calls += 1
        if len(self.waiting) > self.limits["depth"]:
            self.stop("depth")
        variables = sys._getframe(1).f_locals
        bindings: list[int] = []
        for name in self.arguments[code]:
            cell = self.cell(variables.get(name), False)
            if cell is not None:
                bindings += (BIND, self.text(name), cell)
        self.ops += (CALL, self.text(code.co_name), len(bindings) // 3, *bindings)

    def on_return(self, code: CodeType, _offset: int, value: object) -> None:
        self.settle()
        self.pending = self.waiting.pop() if self.waiting else None
        # Only an outer call that takes n alone can be returning the answer.
        may_be_answer = len(self.waiting) < 2 and len(self.arguments[code]) < 3
        self.ops += (RETURN, self.text(written(value, LONGEST_RESULT) if may_be_answer else ""), 0)

    def on_unwind(self, code: CodeType, offset: int, _error: BaseException) -> None:
        if code in self.arguments:
            self.on_return(code, offset, MISSING)

    def print(self, text: str) -> None:
        self.printed += len(text)
        if self.printed > self.limits["output"]:
            self.stop("output")
        self.ops += (PRINT, self.text(text), 0)
