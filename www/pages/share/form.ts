// The pieces that the tabs of the Share dialog are made of.

import type { ShareStrings } from "../../strings/share.js";
import { type Child, h, type Tag } from "../../ui/dom.js";
import { createCopyButton } from "../../ui/widgets.js";
import type { Dialog } from "../common/dialog.js";
import type { Trunk } from "../common/leaf.js";

/** One tab. It is made when it is first shown. */
export type Sheet = () => { form: Child; preview: Child };

export interface ShareDialog extends Dialog, Trunk {
  words: ShareStrings;
}

export function textField(label: string, value: string, type: (text: string) => void): Tag {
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

/** A box of text to copy. */
export function createSnippet(dialog: ShareDialog, name: string, copyLabel: string) {
  const copyButton = createCopyButton();
  return (text: string) =>
    h(
      "div.snippet",
      {},
      h("span.name", {}, name),
      copyButton({ ...dialog.t.copy, label: copyLabel }, dialog.redraw, () => text),
      h("textarea", {
        "aria-label": name,
        readonly: "",
        rows: 1,
        value: text,
        onfocus: ({ target }) => (target as HTMLTextAreaElement).select(),
        after(area) {
          area.style.height = "";
          area.style.height = `${area.scrollHeight + 2}px`;
        },
      }),
    );
}
