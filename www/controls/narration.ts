import { coordinates, formula, indexOf, squaresOn } from "../model/lines.js";
import { type Attack, attacksOn, hasQueen, isBlocked } from "../model/scene.js";
import {
  isExperiment,
  type Line,
  type Mark,
  neverCleared,
  type SearchEvent,
  type Square,
} from "../model/search.js";
import { isPlain, type Settings } from "../model/settings.js";
import type { Probe, Question } from "../model/view.js";
import type { Icon } from "../ui/icons.js";
import type { View } from "./chrome.js";
import { plainProbe, plainStep } from "./plain-words.js";

/** One step in words: a short title, and the rest of the sentence. */
export interface Narration {
  title: string;
  text: string;
  icon?: Icon;
  tone?: "reject" | "solution";
}

/** What a sentence is made from. */
export interface Telling extends Pick<View, "scene" | "listing" | "t" | "inView"> {
  settings: Pick<Settings, "version">;
}

const cellOf = (line: Line, square: Square, { scene, listing }: Telling) =>
  `${listing.names[line]}[${indexOf(line, scene.n, square)}]`;

/** A lookup with its arithmetic written out, as in `up[3 + 2] = up[5]`. */
export function lookup(line: Line, square: Square, telling: Telling): string {
  const cell = cellOf(line, square, telling);
  const worked = `${telling.listing.names[line]}[${formula(line, { n: telling.scene.n, ...square })}]`;
  return worked === cell ? cell : `${worked} = ${cell}`;
}

/** The cells in which the program on show keeps `lines` of a square. */
function cellsOf(lines: readonly Line[], square: Square, telling: Telling): string[] {
  const inGrid = `${telling.listing.names.grid}[${square.row}][${square.col}]`;
  if (telling.settings.version === "grid") return lines.length ? [inGrid] : [];
  return lines.map((line) => cellOf(line, square, telling));
}

/** Why the program takes a square for attacked, given its `marks`. */
function blame(square: Square, marks: Mark[], telling: Telling) {
  const attack = (mark: Mark) => ({
    queen: coordinates(mark),
    cell: cellsOf([mark.line], square, telling).join(),
  });
  const usesGrid = telling.settings.version === "grid";
  const standing = marks.filter((mark) => hasQueen(telling.scene, mark));
  // A test of the arrays ends at its first mark, and a count holds them all.
  const stale = marks.slice(0, usesGrid ? 3 : 1).find((mark) => !standing.includes(mark));
  return { stale: stale && attack(stale), standing, attacks: standing.map(attack), usesGrid };
}

function rejection(event: SearchEvent & { type: "reject" }, telling: Telling): string {
  const { captions } = telling.t;
  const square = coordinates(event);
  const { stale, standing, attacks, usesGrid } = blame(event, event.conflicts, telling);
  const [first, second] = standing;
  if (stale) return captions.stale(square, stale);
  if (!first) return captions.blocked(square);
  if (usesGrid) return captions.counted(square, attacks);
  if (second) return captions.attackedByMany(square, attacks);
  return captions.attacked(
    square,
    coordinates(first),
    first.line,
    lookup(first.line, event, telling),
  );
}

function ending({ scene: { n, rules, solutions, tests }, t: { captions } }: Telling): string {
  if (isExperiment(rules)) return captions.brokenEnd(solutions, tests);
  if (rules.given.length) return captions.puzzleEnd(solutions, tests);
  return captions.end(n, solutions, tests, rules.blocked.length > 0);
}

export function narrate(telling: Telling): Narration {
  const said = narrateInFull(telling);
  return { ...said, ...(isPlain(telling.inView) && plainStep(telling)) };
}

function narrateInFull(telling: Telling): Narration {
  const { n, event, stack, rules, queens, clash, done } = telling.scene;
  const { events, captions } = telling.t;
  const right = { icon: "check", tone: "solution" } as const;
  const wrong = { icon: "close", tone: "reject" } as const;
  if (!event && queens.length === n) {
    const columns = [...queens].sort((one, other) => one.row - other.row).map(({ col }) => col);
    return { title: events.complete, text: captions.solution(columns), ...right };
  }
  if (!event) return { title: events.start(n - queens.length), text: captions.start };
  if (done && event.type !== "solution") return { title: events.end, text: ending(telling) };

  switch (event.type) {
    case "solution":
      return clash
        ? { title: events.wrong, text: captions.wrong(clash.map(coordinates)), ...wrong }
        : { title: events.solution(event.number), text: captions.solution(event.queens), ...right };
    case "exhausted": {
      const text = captions.exhausted(event.row, event.deadEnd, stack.at(-2)?.row);
      return event.deadEnd
        ? { title: events.deadEnd, text, icon: "return", tone: "reject" }
        : { title: events.exhausted, text, icon: "return" };
    }
    case "place": {
      const text = captions.place(coordinates(event), cellsOf(rules.checks, event, telling));
      return { title: events.place, text, icon: "drop" };
    }
    case "unplace": {
      const [square, left] = [coordinates(event), cellsOf(neverCleared(rules), event, telling)];
      let text = captions.unplace(square, event.row, event.col + 1 < n ? event.col + 1 : undefined);
      if (left.length)
        text = captions.forgot(square, telling.settings.version === "grid" ? [] : left);
      return { title: events.unplace, text, icon: "lift" };
    }
    case "reject":
      return { title: events.reject, text: rejection(event, telling), ...wrong };
  }
}

/** Who holds the cell, or attacks the square, that the viewer points at. */
export function describeProbe(probe: Probe, telling: Telling): Narration & { isFree?: boolean } {
  const { scene, listing, t } = telling;
  const { probes } = t;
  if ("line" in probe) {
    const { line, index } = probe;
    const mark = scene.marks.find((mark) => mark.line === line && mark.index === index);
    const isUsed = squaresOn(line, scene.n, index).length > 0;
    return {
      title: `${listing.names[line]}[${index}]`,
      text: isUsed
        ? probes.cell(line, mark && coordinates(mark), !!mark && hasQueen(scene, mark))
        : probes.unused,
    };
  }
  const marks = scene.marks.filter(({ line, index }) => index === indexOf(line, scene.n, probe));
  const { stale, attacks, usesGrid } = blame(probe, marks, telling);
  const cells = cellsOf(scene.rules.checks, probe, telling);
  const seen = attacksOn(scene, probe);
  const inRow = seen.find(({ line }) => line === "row");
  const along = ({ line, ...queen }: Attack) => ({
    queen: coordinates(queen),
    cell: t.lines[line],
  });

  let text = probes.free(cells, usesGrid);
  if (isBlocked(scene, probe)) text = probes.blocked;
  else if (hasQueen(scene, probe)) text = probes.queen(usesGrid ? [] : cells);
  else if (inRow) text = probes.attacked([along(inRow)]);
  else if (stale) text = probes.stale(stale);
  else if (marks.length) text = probes.attacked(usesGrid ? seen.map(along) : attacks);
  else if (seen.length) text = probes.unnoticed(seen.map(along));
  const isFree = !isBlocked(scene, probe) && !marks.length;
  if (isPlain(telling.inView)) return { ...plainProbe(probe, marks, telling), isFree };
  return { title: coordinates(probe), text, isFree };
}

export function ask(question: Question, { listing, t: { predict } }: Telling): Narration {
  const { questions } = predict;
  let text = questions.back;
  if (question.kind === "next") text = questions.next(question.row);
  if (question.kind === "resume")
    text = questions.resume(question.lifted.row, coordinates(question.lifted));
  if (question.kind === "index")
    text = questions.index(listing.names[question.line], coordinates(question.square));
  return { title: predict.title, text };
}
