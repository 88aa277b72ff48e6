import type { NQueensElement } from "../element/element.js";
import type { Settings } from "../element/settings.js";
import { LINES } from "../engine/rules.js";
import type { Line } from "../engine/types.js";
import { type Child, h, type Tag } from "../view/dom.js";
import { openDialog } from "./dialog.js";
import { choices } from "./share/form.js";
import { pageLanguage } from "./strings.js";

/** What an activity starts from, before its own settings. */
const PLAIN = {
  at: null,
  from: null,
  to: null,
  predict: null,
  edit: null,
  checks: null,
  undo: null,
};

const EXPERIMENTS = {
  bruteForce: { checks: [] },
  columnsOnly: { checks: ["column"] },
  oneDiagonal: { checks: ["column", "up"] },
  noUndo: { undo: [] },
} satisfies Record<string, Partial<Settings>>;

/** Nauck's puzzle of 1850 (CSPLib problem 79): queens on b4 and d5. */
const NAUCK = { n: 8, given: "4,1 3,3", blocked: null };

/** The menu of things to do. Each choice only sets the element's attributes. */
export function openLearn(element: NQueensElement): void {
  openDialog(element, ({ node, page: { learn }, redraw }) => {
    node.classList.add("learn");
    const start = (settings: object) => () => {
      Object.assign(element, settings);
      node.close();
    };
    const wording = ({ name, about }: { name: string; about: string }) => [
      h("strong", {}, name),
      " ",
      h("span", {}, about),
    ];
    const card = (words: { name: string; about: string }, onclick: () => void) =>
      h("button.choice", { onclick }, wording(words));
    const section = (title: string, ...content: Child[]): Tag =>
      h("section", {}, h("h3", {}, title), h("div.cards", {}, content));
    const lines = (name: "checks" | "undo") =>
      choices(
        learn[name],
        LINES.map((line) => [line, line] as const),
        element[name],
        (line: Line) => {
          const isOn = (other: Line) => element[name].includes(other) !== (other === line);
          Object.assign(element, { at: null, from: null, to: null, [name]: LINES.filter(isOn) });
          redraw();
        },
      );

    return {
      title: learn.title,
      describe: () => [
        section(
          learn.practise,
          h(
            "a.choice",
            { href: `lesson.html#lang=${pageLanguage(element)}` },
            wording(learn.lesson),
          ),
          card(learn.predict, start({ predict: true, edit: null })),
        ),
        section(
          learn.experiments,
          Object.entries(EXPERIMENTS).map(([name, settings]) =>
            card(learn[name as keyof typeof EXPERIMENTS], start({ ...PLAIN, ...settings })),
          ),
          lines("checks"),
          lines("undo"),
        ),
        section(
          learn.puzzles,
          card(learn.ownPuzzle, start({ ...PLAIN, at: "start", edit: "given" })),
          card(learn.nauck, start({ ...PLAIN, ...NAUCK, at: "start", edit: "given" })),
        ),
      ],
    };
  });
}
