import { type Child, h } from "../../ui/dom.js";
import type { Context } from "./context.js";

/** A text area takes seconds to lay out the output for n = 12, so it gets only the start. */
const LONGEST_EDITED = 50_000;
const PREVIEW = 2000;

/** The text area and its buttons. */
export function input({ draft, words }: Context): Child {
  const isAbridged = draft.text.length > LONGEST_EDITED;
  const oninput = (event: Event) => {
    const { value } = event.target as HTMLTextAreaElement;
    const isEdit =
      value !== "" &&
      Math.abs(value.length - draft.text.length) <= 1 &&
      ((event as InputEvent).data ?? "").length <= 1 &&
      (event as InputEvent).inputType !== "insertFromPaste";
    draft.setText(value, isEdit ? draft.options : {});
  };
  const onpaste = (event: ClipboardEvent) => {
    const [file] = event.clipboardData?.files ?? [];
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    if (pasted ? !isAbridged && pasted.length <= LONGEST_EDITED : !file) return;
    event.preventDefault();
    if (file && !pasted) void draft.open(file);
    else
      draft.setText(
        isAbridged ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd),
      );
  };
  const onchange = ({ target }: Event) => {
    const picker = target as HTMLInputElement;
    const [file] = picker.files ?? [];
    if (file) void draft.open(file);
    // So that the same file can be chosen again once it has changed.
    picker.value = "";
  };
  const find = (event: Event, selector: string) =>
    (event.target as Element).closest(".source")?.querySelector<HTMLElement>(selector);
  const clear = (event: Event) => {
    find(event, "textarea")?.focus();
    draft.setText("");
  };
  const refusal =
    draft.refusal === "tooLong" ? words.unreadable({ kind: "tooLong" }, 1) : words.fileFailed;

  return [
    h("label", { for: "answer" }, words.label),
    h("textarea", {
      id: "answer",
      value: isAbridged ? `${draft.text.slice(0, PREVIEW)}…` : draft.text,
      readonly: isAbridged,
      placeholder: words.placeholder,
      spellcheck: "false",
      autocapitalize: "off",
      autocorrect: "off",
      oninput,
      onpaste,
    }),
    isAbridged && h("p.note", {}, words.abridged(draft.text.length)),
    draft.refusal && h("p.refusal", { role: "alert" }, refusal),
    h(
      "div.actions",
      {},
      h("input", { type: "file", hidden: true, onchange }),
      h("button", { onclick: (event) => find(event, "input")?.click() }, words.openFile),
      draft.text !== "" && h("button", { onclick: clear }, words.clear),
    ),
  ];
}
