import { h, type Tag } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import type { View } from "./chrome.js";
import { keyedCommands, keyOf } from "./commands.js";

/** The list of keys. `ownKeys` are pairs of a key and its meaning, beyond the commands. */
export function help(view: View, isOpen: boolean, ownKeys: string[][]): Tag {
  const { t } = view;
  const close = view.send.toggleHelp;
  const keys = keyedCommands(view).map((name) => [keyOf(name, t), t.commands[name]]);
  const rows = [...keys, ["↑ ↓", t.timeline.keys], ...ownKeys].map(([key, meaning]) =>
    h("div", {}, h("dt", {}, h("kbd", {}, key)), h("dd", {}, meaning)),
  );
  return h(
    "dialog",
    {
      "aria-label": t.commands.help,
      oncancel(event) {
        event.preventDefault();
        close();
      },
      onclick: (event) => event.target === event.currentTarget && close(),
      after(element) {
        const dialog = element as HTMLDialogElement;
        if (dialog.open !== isOpen) isOpen ? dialog.showModal() : dialog.close();
      },
    },
    isOpen && [
      h(
        "header",
        {},
        h("h2", {}, t.commands.help),
        h("button", { "aria-label": t.close, onclick: close }, icon("close")),
      ),
      h("dl", {}, rows),
    ],
  );
}
