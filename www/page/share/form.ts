// The pieces that the tabs of the Share dialog are made of.

import { type Child, h, type Tag } from "../../view/dom.js";
import type { View } from "../../view/view.js";
import type { Dialog } from "../dialog.js";

/** One tab. It is made when it is first shown. */
export type Sheet = () => { form: Child; preview: Child };

/** As much of a view as the element's copy button and progress bar read. */
export function widgetView({ t, redraw }: Dialog, cancel?: () => void): View {
  return { t, send: { redraw, command: (_name) => cancel?.() } } as View;
}

/** Check boxes if `chosen` is a list, and otherwise radio buttons. */
export function choices<T extends string | number>(
  legend: string,
  options: (readonly [T, string])[],
  chosen: T | readonly T[],
  choose: (choice: T) => void,
): Tag {
  const type = Array.isArray(chosen) ? "checkbox" : "radio";
  const inputs = options.map(([option, label]) => {
    const checked = Array.isArray(chosen) ? chosen.includes(option) : chosen === option;
    const input = h("input", { type, name: legend, checked, onchange: () => choose(option) });
    return h("label", {}, input, label);
  });
  return h("fieldset", {}, h("legend", {}, legend), h("div.choices", {}, inputs));
}

export function momentField(label: string, value: string, type: (text: string) => void): Tag {
  return h(
    "label",
    {},
    h("span.name", {}, label),
    h("input", {
      type: "text",
      value,
      spellcheck: "false",
      autocapitalize: "none",
      autocomplete: "off",
      oninput: ({ target }) => type((target as HTMLInputElement).value),
    }),
  );
}
