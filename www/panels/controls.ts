import { COMMANDS, type CommandName, keyOf, SPEEDS, speedNotch } from "../element/commands.js";
import { type Child, h, type Tag } from "../view/dom.js";
import { field } from "../view/field.js";
import { type Icon, icon } from "../view/icons.js";
import type { Chrome } from "../view/view.js";

/** A button for a command. It stays focusable while it has nothing to do, so focus is never lost. */
function button(chrome: Chrome, name: CommandName, ...content: Child[]): Tag {
  const { isPossible } = COMMANDS[name];
  const label = chrome.t.commands[name];
  return h(
    `button.${name}`,
    {
      "aria-label": label,
      title: `${label} (${keyOf(name, chrome.t)})`,
      "aria-disabled": !chrome.view || isPossible?.(chrome.view) === false,
      onclick: () => chrome.send.command(name),
    },
    content,
  );
}

const labelled = (name: Icon, label: string) => [icon(name), h("span.label", {}, label)];

export function sizeControl(chrome: Chrome): Tag {
  const { settings, t, send } = chrome;
  return h(
    "div.joined.size",
    {},
    button(chrome, "smaller", icon("minus")),
    h(
      "label.typed",
      {},
      "n =",
      field(`${settings.n}`, t.controls.size, (typed) => send.set("n", typed)),
    ),
    button(chrome, "larger", icon("plus")),
  );
}

export function helpButton(chrome: Chrome): Tag {
  return button(chrome, "help", "?");
}

export function playButton({ view, t, send }: Chrome): Tag {
  const action = view?.player.playing || view?.player.trip?.job.isNoticeable ? "pause" : "play";
  return h(
    "button.primary",
    {
      part: "play",
      title: `${t.controls[action]} (${t.spaceKey})`,
      onclick: () => send.command("playOrPause"),
    },
    icon(action),
    t.controls[action],
  );
}

export function transport(chrome: Chrome): Tag {
  const { t } = chrome;
  return h(
    "div.transport",
    {},
    button(chrome, "restart", icon("restart")),
    button(chrome, "back", labelled("previous", t.controls.back)),
    playButton(chrome),
    button(chrome, "step", labelled("next", t.controls.step).reverse()),
  );
}

export function jumps(chrome: Chrome): Tag {
  const { t } = chrome;
  const pair = (previous: CommandName, label: string, next: CommandName) =>
    h(
      "div.joined",
      {},
      button(chrome, previous, icon("previous")),
      h("span", {}, label),
      button(chrome, next, icon("next")),
    );
  return h(
    "div.jumps",
    {},
    pair("previousDeadEnd", t.events.deadEnd, "nextDeadEnd"),
    pair("previousSolution", t.controls.solution, "nextSolution"),
    button(chrome, "skip", labelled("skip", t.commands.skip)),
  );
}

export function pacing(chrome: Chrome): Tag {
  const { settings, t, send } = chrome;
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
