import { COMMANDS, type CommandName, keyOf, SPEEDS, speedNotch } from "../element/commands.js";
import { type Child, h, type Tag } from "../view/dom.js";
import { field } from "../view/field.js";
import { type Icon, icon } from "../view/icons.js";
import type { View } from "../view/view.js";

/** A button for a command. It stays focusable while it has nothing to do, so focus is never lost. */
function button(view: View, name: CommandName, ...content: Child[]): Tag {
  const { isPossible } = COMMANDS[name];
  const label = view.t.commands[name];
  return h(
    `button.${name}`,
    {
      "aria-label": label,
      title: `${label} (${keyOf(name, view.t)})`,
      "aria-disabled": isPossible?.(view) === false,
      onclick: () => view.send.command(name),
    },
    content,
  );
}

const labelled = (name: Icon, label: string) => [icon(name), h("span.label", {}, label)];

export function sizeControl(view: View): Tag {
  const { snapshot, t, send } = view;
  return h(
    "div.joined.size",
    {},
    button(view, "smaller", icon("minus")),
    h(
      "label.typed",
      {},
      "n =",
      field(`${snapshot.n}`, t.controls.size, (typed) => send.set("n", typed)),
    ),
    button(view, "larger", icon("plus")),
  );
}

export function helpButton(view: View): Tag {
  return button(view, "help", "?");
}

export function transport(view: View): Tag {
  const { player, t, send } = view;
  const isBusy = player.playing || !!player.trip?.job.isNoticeable;
  const play = isBusy ? "pause" : "play";
  return h(
    "div.transport",
    {},
    button(view, "restart", icon("restart")),
    button(view, "back", labelled("previous", t.controls.back)),
    h(
      "button.primary",
      {
        title: `${t.controls[play]} (${t.spaceKey})`,
        onclick: () => send.command("playOrPause"),
      },
      icon(play),
      t.controls[play],
    ),
    button(view, "step", labelled("next", t.controls.step).reverse()),
  );
}

export function jumps(view: View): Tag {
  const { t } = view;
  const pair = (previous: CommandName, label: string, next: CommandName) =>
    h(
      "div.joined",
      {},
      button(view, previous, icon("previous")),
      h("span", {}, label),
      button(view, next, icon("next")),
    );
  return h(
    "div.jumps",
    {},
    pair("previousDeadEnd", t.events.deadEnd, "nextDeadEnd"),
    pair("previousSolution", t.controls.solution, "nextSolution"),
    button(view, "skip", labelled("skip", t.commands.skip)),
  );
}

export function pacing(view: View): Tag {
  const { settings, t, send } = view;
  const toggle = (name: "stride" | "pauseAt", checked: boolean) =>
    h(
      "label",
      {},
      h("input", { type: "checkbox", checked, onchange: () => send.command(name) }),
      t.commands[name],
    );
  return h(
    "div.pacing",
    {},
    h(
      "label.speed",
      {},
      t.controls.speed,
      h("input", {
        type: "range",
        max: SPEEDS.length - 1,
        value: speedNotch(settings.speed),
        "aria-label": t.controls.speed,
        "aria-valuetext": t.controls.perSecond(settings.speed),
        oninput: (event) =>
          send.set("speed", SPEEDS[(event.target as HTMLInputElement).valueAsNumber]),
      }),
      h("span", {}, t.controls.perSecond(settings.speed)),
    ),
    toggle("stride", settings.stride === "placements"),
    toggle("pauseAt", settings.pauseAt === "solutions"),
  );
}
