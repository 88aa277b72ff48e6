import type { NQueensElement } from "../../element/element.js";
import { insideOf } from "../../element/insides.js";
import { isDeadEnd } from "../../model/scene.js";
import { isBare } from "../../model/settings.js";
import { type Child, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { isGuided } from "../common/link.js";
import { showPanel } from "./inside.js";
import type { Page } from "./page.js";

/** Leads a newcomer: it stops at the first dead end, and has a suggestion at the first solution. */
export class Guide {
  readonly #element: NQueensElement;

  constructor(element: NQueensElement) {
    this.#element = element;
    let before = 0;
    element.addEventListener("change", ({ detail }) => {
      // A field of a dialog sends `change` up through the element too.
      if (!detail) return;
      const hasArrived = detail.step !== before && detail.deadEnds === 1 && isDeadEnd(detail);
      before = detail.step;
      if (hasArrived && element.playing && this.#isLeading) element.pause();
    });
  }

  get #isLeading(): boolean {
    const { session, presenter } = insideOf(this.#element);
    return (
      isGuided(this.#element) &&
      isBare(session.settings, presenter.inView) &&
      !session.settings.present
    );
  }

  playLabel({ view, words }: Page): string | undefined {
    if (!this.#isLeading || view?.scene.done) return undefined;
    return view?.scene.step ? words.guide.goOn : words.guide.watch;
  }

  suggestion(page: Page): Child {
    const { view, words } = page;
    if (!view || view.playing || !this.#isLeading) return false;
    const { event, solutions, done } = view.scene;
    return (
      (event?.type === "solution" ? solutions === 1 : done && !solutions) &&
      h(
        "button.suggestion",
        { onclick: () => showPanel(page, "tree") },
        words.guide.next,
        icon("next"),
      )
    );
  }
}
