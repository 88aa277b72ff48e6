import { rowTexts } from "../api/solve.js";
import { isStandard } from "../engine/rules.js";
import { isFirstOfClass } from "../engine/run.js";
import type { SearchEvent } from "../engine/types.js";
import { unlessCancelled } from "../player/job.js";
import { clamp, h, range, type Tag } from "../view/dom.js";
import { circle } from "../view/pen.js";
import type { Panel, View } from "../view/view.js";
import { VirtualGrid } from "../view/virtual-grid.js";
import { arrowOf, createCopyButton } from "../view/widgets.js";

type Solution = SearchEvent & { type: "solution" };

/** All of n = 12, and about 3 MB of text. */
const MOST_COPIED = 15_000;
const MOST_KEPT = 2000;

/** The solutions with these numbers, which must be in order. */
async function findSolutions(
  { run, signal }: View["player"],
  numbers: number[],
  see: (solution: Solution) => void,
) {
  const moments = numbers.map((number) => `solution:${number}` as const);
  await run.visit(moments, signal, ({ event }) => see(event as Solution));
}

async function asLeetCodeText({ player, snapshot }: View): Promise<string> {
  const rows = rowTexts(snapshot.n);
  const boards: unknown[] = [];
  const numbers = range(Math.min(snapshot.solutions, MOST_COPIED)).map((index) => index + 1);
  await findSolutions(player, numbers, ({ queens }) => boards.push(queens.map((col) => rows[col])));
  return JSON.stringify(boards);
}

export function createSolutions(): Panel {
  const copyButton = createCopyButton();
  const grid = new VirtualGrid();
  const known = new Map<number, Solution>();
  let owner: unknown;
  let isFetching = false;
  let revealed: unknown;
  /** The solution under the keyboard's cursor. */
  let cursor = 1;

  function fetchMissing({ player, send }: View, numbers: number[]): void {
    const missing = numbers.filter((number) => !known.has(number));
    if (isFetching || !missing.length) return;
    if (known.size > MOST_KEPT) known.clear();
    isFetching = true;
    findSolutions(player, missing, (solution) => known.set(solution.number, solution))
      .catch(unlessCancelled)
      .finally(() => {
        isFetching = false;
        send.redraw();
      });
  }

  function thumbnail({ snapshot, player, t, send }: View, number: number): Tag {
    const { n, event } = snapshot;
    const { queens = [], valid = true } = known.get(number) ?? {};
    const isFirst = queens.length > 0 && isStandard(player.run.rules) && isFirstOfClass(queens);
    const dots = queens.map((col, row) => circle(col + 0.5, row + 0.5, n > 12 ? 0.48 : 0.34));
    return h(
      "div.thumbnail",
      {
        id: `solution-${number}`,
        role: "option",
        "aria-label":
          t.solutions.describe(number, queens) +
          (isFirst ? `, ${t.solutions.first}` : valid ? "" : `, ${t.events.wrong}`),
        "data-wrong": !valid,
        "aria-posinset": number,
        "aria-setsize": snapshot.solutions,
        "aria-selected": event?.type === "solution" && event.number === number,
        "data-cursor": number === cursor,
        onclick() {
          cursor = number;
          send.seek(`solution:${number}`);
        },
      },
      h("svg", { viewBox: `0 0 ${n} ${n}`, style: { "--n": n } }, h("path", { d: dots.join("") })),
      (isFirst ? "★" : valid ? "" : "✕ ") + t.number(number),
    );
  }

  return (view) => {
    const { snapshot, player, t, send } = view;
    const { solutions, event } = snapshot;
    if (owner !== player) known.clear();
    owner = player;
    grid.count = solutions;
    if (revealed !== snapshot && event?.type === "solution" && grid.reveal(event.number - 1))
      revealed = snapshot;

    const numbers = grid.visible().map((index) => index + 1);
    fetchMissing(view, numbers);
    cursor = clamp(cursor, numbers[0] ?? 1, numbers.at(-1) ?? 1);
    const onkeydown = (key: KeyboardEvent) => {
      const arrow = arrowOf(key);
      if (arrow) {
        cursor = clamp(cursor + arrow[0] + arrow[1] * grid.columns, 1, solutions);
        grid.reveal(cursor - 1);
        send.redraw();
      } else if (key.key === "Enter") {
        key.preventDefault();
        send.seek(`solution:${cursor}`);
      }
    };
    const list = {
      role: "listbox",
      "aria-label": t.solutions.found(solutions),
      "aria-activedescendant": `solution-${cursor}`,
      onkeydown,
    };

    if (!solutions) return { body: h("p.empty", {}, t.solutions.none) };
    return {
      tools: copyButton(
        view,
        () => asLeetCodeText(view),
        solutions > MOST_COPIED ? t.solutions.copyFirst(MOST_COPIED) : undefined,
      ),
      body: [
        grid.describe(
          list,
          numbers.map((number) => thumbnail(view, number)),
          send.redraw,
        ),
        h(
          "p.note",
          {},
          t.solutions.found(solutions),
          isStandard(player.run.rules) && ` · ${t.solutions.legend}`,
        ),
      ],
    };
  };
}
