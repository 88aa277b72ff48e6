// The lesson plan, which Present brings.

import { planStrings } from "../../strings/plan.js";
import { h, render } from "../../ui/dom.js";
import { menu } from "../../ui/widgets.js";
import { offer, type Trunk } from "../common/leaf.js";
import { isLetter } from "../common/letter.js";
import { Plan } from "./plan.js";
import { STOPS } from "./stops.js";

const NOTE_KEY = "N";
const TURNS: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };

/** Returns a function that finds the place afresh. */
function install(trunk: Trunk): () => void {
  const { element } = trunk;
  const plan = new Plan(trunk);
  const node = Object.assign(document.createElement("div"), { slot: "plan", className: "plan" });
  let hasNote = false;

  const toggleNote = () => {
    hasNote = !hasNote;
    draw();
  };
  const choose = (index: string) => {
    plan.open(Number(index));
    // So that the arrow keys step, and do not turn the menu.
    element.focus();
    draw();
  };
  const draw = () => {
    const words = planStrings(element);
    const stop = STOPS[plan.index];
    const options = STOPS.map(({ name }, index): [string, string] => [
      `${index}`,
      `${index + 1}/${STOPS.length} · ${words.stops[name].title}`,
    ]);
    if (!stop) options.unshift(["-1", words.choose]);
    render(
      node,
      menu(words.title, options, `${plan.index}`, choose),
      stop &&
        h(
          "button",
          { "aria-pressed": hasNote, title: `${words.note} (${NOTE_KEY})`, onclick: toggleNote },
          words.note,
        ),
      stop && hasNote && h("p", { role: "status" }, words.stops[stop.name].note),
    );
    // The patcher does not see a choice that the viewer made.
    (node.firstChild as HTMLSelectElement).value = `${plan.index}`;
    trunk.redraw();
  };
  const locate = () => {
    plan.locate();
    draw();
  };

  const onkeydown = (event: KeyboardEvent) => {
    if (!element.present || element.querySelector("dialog[open]")) return;
    const by = TURNS[event.key];
    if (isLetter(event, NOTE_KEY)) toggleNote();
    else if (by) {
      if (plan.turn(by)) event.preventDefault();
      draw();
    }
  };
  addEventListener("keydown", onkeydown, { capture: true });
  addEventListener("hashchange", () => trunk.settled().then(locate));
  new MutationObserver(draw).observe(document.documentElement, { attributeFilter: ["lang"] });
  element.append(node);
  return locate;
}

let locate: (() => void) | undefined;
offer((trunk) => {
  locate ??= install(trunk);
  void trunk.settled().then(locate);
});
