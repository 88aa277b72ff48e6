// One box for a program or for what it printed, and the board beside it.

import "../../element/index.js";
import type { NQueensElement } from "../../element/element.js";
import { MAX_N } from "../../model/search.js";
import { writeSetting } from "../../model/settings.js";
import { checkerStrings } from "../../strings/checker.js";
import { stringsFor } from "../../strings/index.js";
import { PAGE_STRINGS } from "../../strings/page.js";
import { RUN_STRINGS, type RunStrings } from "../../strings/run.js";
import { type Child, h, range, render } from "../../ui/dom.js";
import { createCopyButton, menu, tabs } from "../../ui/widgets.js";
import { writeLink } from "../common/link.js";
import {
  amendAddress,
  applyLooks,
  type Looks,
  onLooksChange,
  switchLanguage,
} from "../common/looks.js";
import { otherLanguages, runDetails } from "./details.js";
import { Editor } from "./editor.js";
import { EXAMPLES } from "./examples.js";
import type { Context, Setup } from "./output/context.js";
import { outcome } from "./output/outcome.js";
import { reading } from "./output/reading.js";
import { loadDraft, readRunLink, runLink, saveDraft } from "./saved.js";
import { describeVerdict, verdictOf } from "./verdict.js";
import { Workbench } from "./workbench.js";

const part = (selector: string) => document.querySelector(selector) as HTMLElement;
const fill = (selector: string, ...children: Child[]) =>
  render(part(selector), ...h("", {}, children).children);
const element = part("n-queens") as NQueensElement;
const picker = part("[type=file]") as HTMLInputElement;
const bench = new Workbench(element, draw);
const editor = new Editor(part(".editor"), edited, () => void bench.run());
const copyLink = createCopyButton();
let looks: Looks = applyLooks();
let side: "stack" | "tree" = "stack";
let unknown: string[] = [];

function edited(): void {
  const { text } = editor;
  // A link's program is not the viewer's draft until they change it.
  if (text === bench.text) return;
  bench.setText(text);
  saveDraft(text);
  if (readRunLink(location.hash).code !== undefined)
    amendAddress({ code: undefined, at: undefined });
}

function show(text: string): void {
  editor.text = text;
  edited();
}

async function open(file: File | undefined): Promise<void> {
  const text = file && (await bench.read(file));
  if (text !== undefined) show(text);
}

function followLink(): void {
  const link = readRunLink(location.hash);
  if (link.n) bench.setSize(link.n);
  editor.text = link.code ?? (bench.text || loadDraft());
  bench.setText(editor.text);
  [bench.isFromLink, bench.linkedMoment, unknown] = [
    link.code !== undefined,
    link.at,
    link.unknown,
  ];
  draw();
}

function toolbar(words: RunStrings): Child {
  const { kind, text, n, isBusy } = bench;
  const sizes = range(MAX_N).map((index): [string, string] => [`${index + 1}`, `n = ${index + 1}`]);
  const setSize = (size: string) => {
    amendAddress({ n: size });
    bench.setSize(+size);
  };
  const linkWords = { ...stringsFor(element).copy, label: words.copyLink };
  return [
    h("button", { onclick: () => picker.click() }, words.open),
    (kind !== "output" || !text) && menu(words.size, sizes, `${n}`, setSize),
    h("span.kind", {}, text && words.kinds[kind]),
    text && text.length < 30_000 && copyLink(linkWords, draw, () => runLink(text, n, bench.step)),
    // The second half of a double click on Run must not land on Stop.
    h("button", { hidden: !isBusy, onclick: () => bench.stop() }, words.stop),
    h("button.primary", { onclick: () => isBusy || bench.run() }, words.run),
  ];
}

function stepping(words: RunStrings): Child {
  const { trial } = bench;
  if (!trial) return false;
  const byLine = (by: number) => () =>
    bench.seek(Math.max(0, Math.min(trial.trace.steps(), (bench.step ?? 0) + by)));
  const chooseSide = (chosen: typeof side) => {
    side = chosen;
    draw();
  };
  return [
    h("button", { onclick: byLine(-1) }, words.lineBack),
    h("button", { onclick: byLine(1) }, words.lineOn),
    trial.highlight !== "start" &&
      h(
        "button",
        { onclick: () => bench.seek(trial.highlight) },
        trial.verdict === "unfinished" ? words.toLast : words.toFault,
      ),
    h("span.kind"),
    tabs(Object.entries(words.sides) as [typeof side, string][], side, chooseSide),
  ];
}

function checker(): Child[] {
  const watch = (setup: Setup) => {
    const stated = Object.entries(setup).filter(
      ([name, value]) => `${value}` || name === "checks" || name === "undo",
    );
    const attributes = Object.fromEntries(
      stated.map(([name, value]) => [name, writeSetting(value) ?? ""]),
    );
    location.assign(`index.html${writeLink({ ...attributes, ...looks.carried })}`);
  };
  const context: Context = {
    draft: bench.output,
    t: stringsFor(element),
    words: checkerStrings(element),
    redraw: draw,
    show: watch,
  };
  const [headline, ...details] = outcome(context);
  return [headline, reading(context), ...details];
}

function draw(): void {
  const { lang, carried } = looks;
  const [words, page, t] = [RUN_STRINGS[lang], PAGE_STRINGS[lang], stringsFor(element)];
  const { kind, text, trial, refusal } = bench;
  const isChecking = kind === "output" && !!bench.output.text.trim();
  const other = lang === "en" ? "zh" : "en";
  const translate = () => {
    switchLanguage(other);
    followLooks();
  };
  const example = ([name, text]: [string, string]) =>
    h("button", { onclick: () => show(text) }, words.examples[name as keyof typeof EXAMPLES]);
  const [headline, ...findings] = isChecking ? checker() : [];

  document.title = words.title;
  fill(
    "nav",
    h("a.brand", { href: `index.html${writeLink(carried)}` }, page.heading),
    h("a", { href: `lesson.html${writeLink(carried)}` }, page.lesson),
    h("h1", { "aria-current": "page" }, page.check),
    h("button", { lang: other, onclick: translate }, PAGE_STRINGS[other].languageName),
  );
  fill(
    ".notice",
    refusal ? words.refusals[refusal] : unknown.length > 0 && page.unknownInLink(unknown),
  );
  fill(".toolbar", toolbar(words));
  fill(
    ".details",
    !text.trim() && h("p.examples", {}, words.tryOne, Object.entries(EXAMPLES).map(example)),
    runDetails(bench, words),
    !trial && otherLanguages(kind === "otherCode", words, t, draw),
  );
  fill(".verdict", isChecking ? headline : describeVerdict(bench, words));
  fill(".findings-of-output", ...findings);
  fill(".stepping", stepping(words));
  const verdict = verdictOf(bench);
  if (verdict) part(".verdict").dataset.verdict = verdict;
  else delete part(".verdict").dataset.verdict;
  part(".result").classList.toggle("checker", isChecking);
  element.hidden = isChecking;
  const panels = trial ? `board,${side}` : "board";
  const controls = trial ? "timeline,buttons,speed" : "none";
  for (const [name, value] of Object.entries({ panels, controls }))
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  element.inert = !trial;

  picker.ariaLabel = words.open;
  editor.describe(kind, words.label, words.placeholder);
  const isAtFault = !!trial && trial.verdict !== "right" && bench.step === trial.highlight;
  const blamed = trial?.ending.kind === "error" ? trial.ending.line : trial?.judgement.fault?.line;
  editor.light((isAtFault && blamed) || (bench.glimpse?.line ?? 0), isAtFault);
}

function followLooks(): void {
  looks = applyLooks();
  element.setAttribute("theme", looks.theme);
  document.body.dataset.theme = document.documentElement.dataset.theme;
  draw();
}

picker.onchange = () => {
  void open(picker.files?.[0]);
  // So that the same file can be chosen again once it has changed.
  picker.value = "";
};
addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void open(event.dataTransfer.files[0]);
});
addEventListener("resize", draw);
addEventListener("hashchange", followLink);
element.addEventListener("change", draw);
onLooksChange(followLooks);
followLooks();
followLink();
