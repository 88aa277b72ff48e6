import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Kind } from "./kind.js";

const GRAMMARS = { python: python(), javascript: javascript() };

/** The one box. Tab leaves it, as it leaves any field. */
export class Editor {
  readonly #view: EditorView;
  readonly #looks = new Compartment();
  readonly #lit = new Compartment();
  #shown = { looks: "", lit: "" };

  constructor(parent: HTMLElement, edited: () => void, run: () => void) {
    const runKey = {
      key: "Mod-Enter",
      run() {
        run();
        return true;
      },
    };
    this.#view = new EditorView({
      parent,
      extensions: [
        [lineNumbers(), history(), indentUnit.of("    "), syntaxHighlighting(classHighlighter)],
        keymap.of([runKey, ...defaultKeymap, ...historyKeymap]),
        [this.#looks.of([]), this.#lit.of([])],
        EditorState.transactionExtender.of(({ docChanged }) =>
          docChanged ? { effects: this.#lit.reconfigure([]) } : null,
        ),
        // The page opens a dropped file in place of the text, and not into it.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && queueMicrotask(edited)),
      ],
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** It can be undone. */
  set text(insert: string) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    this.#view.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true });
  }

  describe(kind: Kind, label: string, hint: string): void {
    const looks = kind + label;
    if (looks === this.#shown.looks) return;
    this.#shown.looks = looks;
    const extensions = [
      kind === "python" || kind === "javascript" ? GRAMMARS[kind] : [],
      placeholder(hint),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ];
    this.#view.dispatch({ effects: this.#looks.reconfigure(extensions) });
  }

  /** Lights a line, or none for 0, and scrolls the box but not the page to it. */
  light(number: number, isFault: boolean): void {
    const [view, lit] = [this.#view, `${number} ${isFault}`];
    if (lit === this.#shown.lit) return;
    this.#shown.lit = lit;
    const line = number > 0 && number <= view.state.doc.lines && view.state.doc.line(number);
    const mark = Decoration.line({
      class: isFault ? "lit fault" : "lit",
      attributes: { "aria-current": "step" },
    });
    const marks = line ? EditorView.decorations.of(Decoration.set(mark.range(line.from))) : [];
    view.dispatch({ effects: this.#lit.reconfigure(marks) });
    if (!line) return;
    const [{ top, bottom }, box] = [view.lineBlockAt(line.from), view.scrollDOM];
    if (top < box.scrollTop || bottom + 10 > box.scrollTop + box.clientHeight)
      box.scrollTop = top - box.clientHeight / 2;
  }
}
