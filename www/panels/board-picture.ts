import { indexOf, isSameSquare, slopeOf, squaresOn } from "../model/lines.js";
import { attackCounts, hasQueen } from "../model/scene.js";
import { LINES, type Line, type SearchEvent, type Square } from "../model/search.js";
import type { Settings } from "../model/settings.js";
import type { Probe } from "../model/view.js";
import { clamp, range } from "../ui/dom.js";
import { box, type Color, circle, cross, type Paint, type Pen, QUEEN, segment } from "../ui/pen.js";
import type { View } from "./panel.js";

export interface BoardView
  extends Pick<View, "scene" | "t" | "pace">,
    Partial<Pick<View, "motion" | "probe" | "prediction">> {
  settings: Pick<Settings, "labels" | "version">;
}

/** Where the squares are. Their edges fall on whole device pixels. */
export interface Geometry {
  left: number;
  top: number;
  cell: number;
}

function boardGeometry({ width, height, ratio, em }: Pen, n: number): Geometry {
  const snap = (length: number) => Math.floor(length * ratio) / ratio;
  const [labels, banner, rim] = [1.8 * em, 1.45 * em, 0.25 * em];
  const above = 1.35 * em;
  const cell = snap(Math.min(width - labels - rim, height - above - banner, 16 * em * n) / n);
  return {
    left: snap(Math.max(labels, (width - n * cell) / 2)),
    top: snap((height - n * cell + above - banner) / 2),
    cell,
  };
}

export function drawBoard(pen: Pen, view: BoardView): Geometry {
  const painter = new BoardPainter(pen, view);
  painter.paint();
  return painter.geometry;
}

const easeOut = (progress: number) => 1 - (1 - progress) ** 3;

class BoardPainter {
  readonly geometry: Geometry;
  readonly #pen: Pen;
  readonly #view: BoardView;
  readonly #n: number;
  readonly #cell: number;
  /** The event to point out, if the pace allows. */
  readonly #event: SearchEvent | null;
  /** How much of that event has appeared, from 0 to 1. */
  readonly #shown: number;
  /** The weight of an emphasised line. */
  readonly #bold: number;

  constructor(pen: Pen, view: BoardView) {
    const { scene, pace, motion } = view;
    this.#pen = pen;
    this.#view = view;
    this.#n = scene.n;
    this.geometry = boardGeometry(pen, scene.n);
    this.#cell = this.geometry.cell;
    this.#event = pace === "blur" || (view.probe && !view.prediction) ? null : scene.event;
    this.#shown = motion && !motion.backward ? easeOut(motion.progress) : 1;
    this.#bold = clamp(this.#cell / 16, 1.5, 5);
  }

  paint(): void {
    this.#squares();
    if (this.#view.pace === "calm") this.#washes();
    if (this.#view.probe) this.#probe(this.#view.probe);
    const { settings, prediction } = this.#view;
    const question = prediction?.question;
    const { labels, version } = settings;
    if (labels === "none" && !prediction)
      version === "grid" ? this.#counts() : this.#attackedSquares();
    this.#frame();
    if (this.#event?.type === "reject") this.#attackLines(this.#event);
    if (this.#event && this.#view.scene.clash) this.#clash(this.#view.scene.clash);
    this.#queens();
    this.#verdict();
    if (labels !== "none" && !prediction) this.#labels(labels);
    if (question?.kind === "index") {
      const { row, col } = question.square;
      this.#pen.text("?", this.#x(col), this.#y(row), {
        size: this.#cell * 0.7,
        fill: question.line,
        bold: true,
      });
    }
    this.#margins();
  }

  #x = (col: number) => this.geometry.left + (col + 0.5) * this.#cell;
  #y = (row: number) => this.geometry.top + (row + 0.5) * this.#cell;

  #isEmpty = (row: number) => !this.#view.scene.queens.some((queen) => queen.row === row);

  #area(row: number, col: number, rows = 1, cols = 1, radius = 0): string {
    const { left, top, cell } = this.geometry;
    return box(left + col * cell, top + row * cell, cols * cell, rows * cell, radius);
  }

  #wash(squares: Square[], fill: Color, alpha: number): void {
    this.#pen.path(squares.map(({ row, col }) => this.#area(row, col)).join(""), { fill, alpha });
  }

  #queen({ row, col }: Square, paint: Paint, height = 0): void {
    const cell = this.#cell;
    // A small square has no room for a margin around its queen.
    const size = cell * (cell < 24 ? 1.15 : 1) * (1 + 0.3 * height);
    this.#pen.path(QUEEN, paint, [this.#x(col), this.#y(row - 0.45 * height), size]);
  }

  /** Lines would strike through the labels, so with labels they are only tinted. */
  get #hasLabels(): boolean {
    return this.#view.settings.labels !== "none";
  }

  /** The row that the last event happened in, or that is about to be tried. */
  get #currentRow(): number | undefined {
    const { event, stack, done } = this.#view.scene;
    if (done || this.#view.pace === "blur" || event?.type === "solution") return undefined;
    // A question is about the call that has just begun, and not about its caller.
    const row = this.#view.prediction?.question || !event ? stack.at(-1)?.row : event.row;
    return row === this.#n ? undefined : row;
  }

  #squares(): void {
    const n = this.#n;
    this.#pen.path(this.#area(0, 0, n, n), { fill: "light-square" });
    // Odd rows wind one way and odd columns the other, so they cancel where they cross.
    const stripes = range(n >> 1).map(
      (half) => this.#area(2 * half + 1, 0, 1, n) + this.#area(n, 2 * half + 1, -n, 1),
    );
    this.#pen.path(stripes.join(""), { fill: "dark-square" });
    const blocked = this.#view.scene.rules.blocked.map(([row, col]) => ({ row, col }));
    this.#wash(blocked, "muted", 1);
    const crosses = blocked.map(({ row, col }) =>
      cross(this.#x(col), this.#y(row), this.#cell * 0.4),
    );
    this.#pen.path(crosses.join(""), { stroke: "surface", alpha: 0.6 });
  }

  #light(cells: { line: Line; index: number }[]): void {
    const lines = cells.map(({ line, index }) => ({
      line,
      squares: squaresOn(line, this.#n, index),
    }));
    // Fading the squares first keeps a line's colour the same on light and dark ones.
    this.#wash(
      lines.flatMap(({ squares }) => squares),
      "surface",
      0.75,
    );
    for (const { line, squares } of lines) this.#wash(squares, line, 0.2);
  }

  #probe(probe: Probe): void {
    const cells =
      "line" in probe
        ? [probe]
        : LINES.map((line) => ({ line, index: indexOf(line, this.#n, probe) }));
    if (this.#view.prediction) cells.length = 0;
    this.#light(cells);
    for (const { line, index } of cells) {
      const points = squaresOn(line, this.#n, index).map(
        ({ row, col }) => `${this.#x(col)} ${this.#y(row)}`,
      );
      if (points.length && !this.#hasLabels)
        this.#pen.path(`M${points.join("L")}`, { stroke: line, width: 1.5, alpha: 0.6 });
    }
    if ("row" in probe)
      this.#pen.path(this.#area(probe.row, probe.col, 1, 1, 2), { stroke: "text", width: 2.5 });
  }

  #counts(): void {
    const { scene } = this.#view;
    attackCounts(scene).forEach((counts, row) => {
      counts.forEach((count, col) => {
        const lettering = { size: Math.max(8, this.#cell * 0.32), fill: "muted" } as const;
        if (count && this.#isEmpty(row))
          this.#pen.text(count, this.#x(col), this.#y(row), lettering);
      });
    });
  }

  /** Writes an index on every square. On a marked line it is bold and in that line's colour. */
  #labels(labels: "up" | "difference" | "down"): void {
    const [n, cell, event] = [this.#n, this.#cell, this.#event];
    const { scene } = this.#view;
    const line = labels === "up" ? labels : "down";
    for (const row of range(n)) {
      for (const col of range(n)) {
        const index = indexOf(line, n, { row, col });
        const isCovered =
          hasQueen(scene, { row, col }) ||
          (event && "col" in event && event.row === row && event.col === col);
        if (isCovered && cell < 36) continue;
        const [shift, size] = isCovered
          ? [0.37, cell * 0.2]
          : [0, Math.max(cell * 0.34, Math.min(10, cell * 0.68))];
        if (isCovered)
          this.#pen.path(circle(this.#x(col - shift), this.#y(row - shift), size * 0.68), {
            fill: "surface",
          });
        const bold = !!scene[line][index];
        const text = `${labels === "difference" ? index - n : index}`.replace("-", "−");
        this.#pen.text(text, this.#x(col - shift), this.#y(row - shift), {
          size,
          fill: bold ? line : "muted",
          bold,
        });
      }
    }
  }

  #washes(): void {
    const event = this.#event;
    if (event?.type === "reject") {
      this.#light(event.conflicts);
    } else if (event?.type === "place") {
      this.#wash([event], "accent", 0.16);
    } else if (event?.type === "solution") {
      this.#wash(this.#view.scene.queens, event.valid ? "solution" : "reject", 0.3 * this.#shown);
    } else if (event?.type === "exhausted" && event.deadEnd) {
      this.#pen.path(this.#area(event.row, 0, 1, this.#n), {
        fill: "reject",
        alpha: 0.22 * this.#shown,
      });
    }
  }

  /** Each empty row shows, on each attacked square, the glyph of every line that is marked there. */
  #attackedSquares(): void {
    const { marks } = this.#view.scene;
    const reach = this.#cell * (this.#cell < 24 ? 0.22 : 0.13);
    const width = clamp(this.#cell / 26, 1, 3);
    for (const { line, index } of marks) {
      const [dx, dy] = line === "column" ? [0, reach * 1.25] : [slopeOf(line) * reach, reach];
      const glyphs = squaresOn(line, this.#n, index)
        .filter(({ row }) => this.#isEmpty(row))
        .map(({ row, col }) =>
          segment(this.#x(col) - dx, this.#y(row) - dy, this.#x(col) + dx, this.#y(row) + dy),
        );
      this.#pen.path(glyphs.join(""), { stroke: line, width, alpha: 0.85 });
    }
  }

  #frame(): void {
    const [event, row, n] = [this.#event, this.#currentRow, this.#n];
    const width = clamp(this.#bold, 1.5, 2.5);
    if (event?.type === "solution") {
      this.#pen.path(this.#area(0, 0, n, n, 2), {
        stroke: event.valid ? "solution" : "reject",
        width: 4,
      });
    } else if (row !== undefined) {
      const isDeadEnd = event?.type === "exhausted" && event.deadEnd;
      const dash = event?.type === "exhausted" && !isDeadEnd ? [width * 2, width * 3] : [];
      this.#pen.path(this.#area(row, 0, 1, n, 2), {
        stroke: isDeadEnd ? "reject" : "accent",
        width,
        dash,
      });
    }
  }

  #attackLines(event: SearchEvent & { type: "reject" }): void {
    const cell = this.#cell;
    for (const { line, index, row, col } of event.conflicts) {
      const toward = (from: number, to: number) => from + (to - from) * this.#shown;
      const [x, y] = [this.#x(col), this.#y(row)];
      const ray = segment(x, y, toward(x, this.#x(event.col)), toward(y, this.#y(event.row)));
      if (!this.#hasLabels) this.#pen.path(ray, { stroke: line, width: this.#bold });
      this.#pen.path(circle(x, y, cell * 0.46), {
        fill: "surface",
        stroke: line,
        width: this.#bold * 0.7,
      });
      // The same number on every square of the line is the lesson. Three lines' worth would be clutter.
      if (cell < 36 || event.conflicts.length > 1 || this.#hasLabels) continue;
      for (const square of squaresOn(line, this.#n, index)) {
        if (square.row === row || square.row === event.row) continue;
        const corner = line === "down" ? 0.32 : -0.32;
        const lettering = { size: clamp(cell * 0.2, 10, 18), fill: line, bold: true };
        this.#pen.text(index, this.#x(square.col + corner), this.#y(square.row - 0.32), lettering);
      }
    }
  }

  #clash(pair: Square[]): void {
    const centres = pair.map(({ row, col }): [number, number] => [this.#x(col), this.#y(row)]);
    const paint: Paint = { stroke: "reject", width: this.#bold };
    this.#pen.path(`M${centres.join("L")}`, paint);
    for (const centre of centres)
      this.#pen.path(circle(...centre, this.#cell * 0.46), { ...paint, fill: "surface" });
  }

  #queens(): void {
    const { motion, scene } = this.#view;
    const event = this.#event;
    const ghost: Paint = { stroke: "muted", width: Math.max(0.02, 1 / this.#cell) };
    if (event?.type === "unplace") this.#queen(event, { ...ghost, alpha: this.#shown });
    for (const mark of scene.marks) if (!hasQueen(scene, mark)) this.#queen(mark, ghost);
    // Stepping back plays an event in reverse: a placed queen lifts off, a lifted one drops.
    const flying =
      motion?.event.type === "place" || motion?.event.type === "unplace" ? motion.event : undefined;
    for (const queen of scene.queens) {
      if (queen.isGiven) {
        this.#pen.path(circle(this.#x(queen.col), this.#y(queen.row), this.#cell * 0.47), {
          fill: "queen",
        });
        this.#queen(queen, { fill: "surface" });
      } else if (!flying || !isSameSquare(queen, flying)) {
        this.#queen(queen, { fill: "queen" });
      }
    }
    if (flying && motion) {
      const isLanding = (flying.type === "place") !== motion.backward;
      const height = isLanding ? 1 - easeOut(motion.progress) : motion.progress;
      this.#queen(flying, { fill: "queen", alpha: 1 - height ** 2 }, height);
    }
  }

  /** The cross on a rejected square. */
  #verdict(): void {
    const event = this.#event;
    if (event?.type !== "reject") return;
    const [x, y, cell] = [this.#x(event.col), this.#y(event.row), this.#cell];
    this.#pen.path(circle(x, y, cell * 0.46), {
      fill: "surface",
      stroke: "reject",
      width: this.#bold * 0.7,
    });
    this.#queen(event, { fill: "queen", alpha: 0.22 });
    this.#pen.path(cross(x, y, cell * 0.19), { stroke: "reject", width: this.#bold * 1.1 });
  }

  /** Row and column numbers, and the banner of a dead end or a solution. */
  #margins(): void {
    const pen = this.#pen;
    const { left, top, cell } = this.geometry;
    const { t, pace } = this.#view;
    const event = this.#event;
    let banner: [string, Color] | undefined;
    if (pace === "calm" && event?.type === "solution") {
      banner = event.valid
        ? [t.events.solution(event.number), "solution"]
        : [t.events.wrong, "reject"];
    } else if (pace === "calm" && event?.type === "exhausted" && event.deadEnd) {
      banner = [t.events.deadEnd, "reject"];
    }

    const size = clamp(cell * 0.62, 0.72 * pen.em, 0.95 * pen.em);
    const every = Math.ceil((size * (this.#n > 10 ? 1.55 : 1)) / cell);
    const number = (index: number, active: number | undefined, x: number, y: number) => {
      const bold = index === active;
      const isCrowdedOut = index % every !== 0 || Math.abs(index - (active ?? -every)) < every;
      if (bold || !isCrowdedOut)
        pen.text(index, x, y, { size, fill: bold ? "text" : "muted", bold });
    };
    const activeCol = event && "col" in event ? event.col : undefined;
    for (const index of range(this.#n)) {
      number(index, this.#currentRow, left - 0.95 * pen.em, this.#y(index));
      number(index, activeCol, this.#x(index), top - 0.75 * pen.em);
    }
    if (banner) {
      const [side, height] = [this.#n * cell, 1.4 * pen.em];
      pen.path(box(left - 2, top + side, side + 4, height, 4), { fill: banner[1] });
      pen.text(banner[0], left + side / 2, top + side + height / 2, {
        size: pen.em,
        fill: "surface",
        bold: true,
      });
    }
  }
}
