import { type Child, h } from "../view/dom.js";
import { icon } from "../view/icons.js";
import type { Part } from "../view/view.js";
import { describeProbe, narrate } from "./narration.js";
import { progress } from "./progress.js";

/** A screen reader needs about this long for a caption. */
const QUIETEST_GAP_MS = 2500;

/** A lookup such as `up[5]` or `up[3 + 2] = up[5]`. */
const LOOKUP = /((?:column|up|down)\[[^\]]+\](?: = \w+\[\d+\])?)/;

/** `text`, with each lookup in the colour of its line. */
function withLookups(text: string): Child {
  return text
    .split(LOOKUP)
    .map((part, index) =>
      index % 2 ? h("code", { "data-line": part.split("[")[0] }, part) : part,
    );
}

/** The sentence under the board, or the progress of a long jump in its place. */
export function createCaption(): Part {
  let announcement = "";
  let announcedAt = -Infinity;

  return (view) => {
    const { snapshot, player, t } = view;
    const { trip, playing } = player;
    const isUnreadable = playing && player.pacing.speed > 8;
    const said = isUnreadable
      ? { title: t.events.searching, text: t.captions.searching }
      : view.probe
        ? describeProbe(view.probe, snapshot, player.run.rules, t)
        : narrate(snapshot, player.run.rules, t);

    const now = performance.now();
    if (!playing || now - announcedAt > QUIETEST_GAP_MS) {
      announcement = `${said.title} ${said.text}`;
      announcedAt = now;
    }
    const sentence = h(
      "p",
      { "aria-hidden": true },
      h("strong", { "data-tone": said.tone }, said.icon && icon(said.icon), said.title),
      " ",
      withLookups(said.text),
    );
    const job = trip?.job.isNoticeable && progress(view, trip.job, t.progress.jumping(trip.step));
    return h(
      "div.caption",
      { part: "caption" },
      job || sentence,
      h("span.unseen", { role: "status" }, announcement),
    );
  };
}
