import { createArrays } from "../panels/arrays.js";
import { createBoard } from "../panels/board.js";
import { createCode } from "../panels/code.js";
import { createGrowth } from "../panels/growth.js";
import { createSolutions } from "../panels/solutions.js";
import { createStack } from "../panels/stack.js";
import { createTree } from "../panels/tree.js";
import type { Question } from "../player/quiz.js";
import { type Child, h, type Tag } from "../view/dom.js";
import type { Panel, View } from "../view/view.js";
import { tabs } from "../view/widgets.js";
import type { Card, Row } from "./layout.js";
import type { PanelName } from "./settings.js";

/** The panels that would answer each kind of question. The tree leaves out what is to come. */
const GIVES_AWAY: Record<Question["kind"], PanelName[]> = {
  next: [],
  back: ["stack"],
  resume: ["stack"],
  index: ["code"],
};

/** The panels of one element, each in a card. A panel behind another's tab does no work. */
export class Cards {
  readonly #panels: Record<PanelName, Panel> = {
    board: createBoard(),
    arrays: createArrays(),
    code: createCode(),
    stack: createStack(),
    tree: createTree(),
    solutions: createSolutions(),
    growth: createGrowth(),
  };

  rows(rows: Row[], view: View | undefined): Tag[] {
    return rows.map((row) =>
      h(
        "div.row",
        { "data-first": row[0]?.[0] },
        row.map((card) => this.#card(card, view)),
      ),
    );
  }

  #card(card: Card, view: View | undefined): Tag {
    const name = card.find((name) => name === view?.settings.tab) ?? (card[0] as PanelName);
    const props = {
      part: `panel ${name}`,
      "data-panel": name,
      role: "group",
      "aria-label": view?.t.panels[name],
    };
    if (!view) return h("div.card", props);

    const { t, send } = view;
    const isVeiled = view.question && GIVES_AWAY[view.question.kind].includes(name);
    const {
      body,
      tools,
      tabs: ownTabs,
    }: ReturnType<Panel> = isVeiled
      ? { body: h("p.empty", {}, t.predict.veiled) }
      : this.#panels[name](view);
    const choose = (choice: PanelName) => send.set("tab", choice);
    const titles =
      card.length > 1
        ? tabs(
            card.map((name) => [name, t.panels[name]]),
            name,
            choose,
          )
        : !ownTabs && h("strong", {}, t.panels[name]);
    const heading = (tabs: Child, tools?: Child) =>
      h("div.heading", {}, h("div.tabs", {}, tabs), h("div.tools", {}, tools));
    return h(
      "div.card",
      props,
      name !== "board" && titles && heading(titles, !ownTabs && tools),
      !!ownTabs && heading(ownTabs, tools),
      body,
    );
  }
}
