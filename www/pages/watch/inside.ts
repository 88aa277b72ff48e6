import { frontOf } from "../../element/layout.js";
import { PANELS, type PanelName } from "../../model/settings.js";
import { h, type Tag } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { besideBoard } from "./arrangement.js";
import type { Page } from "./page.js";

/** From the easiest to read. A panel that is not named here comes last. */
const ORDER = [...new Set(["tree", "code", ...besideBoard(PANELS)] as PanelName[])];

export function showPanel({ element, mode, send }: Page, name: PanelName): void {
  const { panels } = element;
  // On a small screen it takes the place of the last one, unless the link brought them all.
  const kept = mode === "wide" || panels.includes(name) ? panels : [];
  send.set(
    "panels",
    PANELS.filter((other) => ["board", name, ...kept].includes(other)),
  );
  send.set("tab", element.panels.length > 2 ? name : null);
}

function hidePanel({ element, mode, send }: Page, name: PanelName): void {
  const kept = mode === "wide" ? besideBoard(element.panels).filter((other) => other !== name) : [];
  send.set("panels", ["board", ...kept]);
  if (element.tab === name) send.set("tab", null);
}

function isShown({ element: { panels, tab }, mode }: Page, name: PanelName): boolean {
  return mode === "wide" ? panels.includes(name) : frontOf(besideBoard(panels), tab) === name;
}

export function toggleEverything({ element, send }: Page): void {
  send.set("panels", element.panels.length < PANELS.length ? PANELS : ["board"]);
}

/** A switch for each panel. On a small screen they are tabs. */
export function lookInside(page: Page): Tag {
  const { words, settings, mode, isSolo, t } = page;
  const names: Partial<Record<PanelName, string>> = words.inside.names;
  const chip = (label: string, isOn: boolean, onclick: () => void) =>
    h("button.chip", { "aria-pressed": isOn, onclick }, icon(isOn ? "check" : "plus"), label);
  const toggle = (name: PanelName) => (isShown(page, name) ? hidePanel : showPanel)(page, name);
  const hasAll = settings.panels.length === PANELS.length;
  return h(
    "div.inside",
    { role: "group", "aria-label": words.inside.title },
    h("span", {}, words.inside.title),
    ORDER.map((name) =>
      chip(names[name] ?? t.panels[name], isShown(page, name), () => toggle(name)),
    ),
    mode !== "wide" &&
      !isSolo &&
      h(
        "button.chip.close",
        { "aria-label": words.inside.close, onclick: () => page.send.set("panels", "board") },
        "✕",
      ),
    // Its room is kept, so that the others stay under the pointer.
    h(
      "div.all",
      {},
      mode === "wide" &&
        !isSolo &&
        chip(words.inside.everything, hasAll, () => toggleEverything(page)),
    ),
  );
}
