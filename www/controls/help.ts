import { h, type Tag } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import type { View } from "./chrome.js";
import { keyedCommands, keyOf } from "./commands.js";

/** The list of keys. */
export function help(view: View, isOpen: boolean): Tag {
  const { t } = view;
  const close = view.send.toggleHelp;
  const rows = keyedCommands(view).map((name) =>
    h("div", {}, h("dt", {}, h("kbd", {}, keyOf(name, t))), h("dd", {}, t.commands[name])),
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
      h(
        "dl",
        {},
        rows,
        h("div", {}, h("dt", {}, h("kbd", {}, "↑ ↓")), h("dd", {}, t.timeline.keys)),
      ),
    ],
  );
}
