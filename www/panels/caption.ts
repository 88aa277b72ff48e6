import type { Job } from "../player/job.js";
import { type Child, h, type Tag } from "../view/dom.js";
import { icon } from "../view/icons.js";
import type { Panel, View } from "../view/view.js";
import { narrate } from "./narration.js";

/** A lookup such as `up[5]` or `up[3 + 2] = up[5]`. */
const LOOKUP = /((?:column|up|down)\[[^\]]+\](?: = \w+\[\d+\])?)/;
/** A screen reader needs about this long for a caption. */
const QUIETEST_GAP_MS = 2500;

/** `text`, with each lookup in the colour of its line. */
export function withLookups(text: string): Child {
  return text
    .split(LOOKUP)
    .map((part, index) =>
      index % 2 ? h("code", { "data-line": part.split("[")[0] }, part) : part,
    );
}

function progress({ t, send }: View, label: string, job: Job): Tag {
  const { share, secondsLeft } = job;
  return h(
    "div.progress",
    {},
    h("span", {}, label, secondsLeft !== undefined && ` · ${t.progress.timeLeft(secondsLeft)}`),
    share
      ? h("progress.known", { value: share, "aria-label": t.progress.label })
      : h("progress", { "aria-label": t.progress.label }),
    h("button", { onclick: () => send.command("cancel") }, t.commands.cancel),
  );
}

/** The sentence under the board, or the progress of a long job in its place. */
export function createCaption(): Panel {
  let announcement = "";
  let announcedAt = -Infinity;

  return (view) => {
    const { snapshot, player, t } = view;
    const { trip, survey, playing } = player;
    const isUnreadable = playing && player.pacing.speed > 8;
    const said = isUnreadable
      ? { title: t.events.searching, text: t.captions.searching }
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
    const job = trip?.job.isNoticeable
      ? progress(view, t.progress.jumping(trip.step), trip.job)
      : survey.canBeCounted && survey.job && progress(view, t.progress.counting, survey.job);
    return h(
      "div.caption",
      { part: "caption" },
      job || sentence,
      h("span.unseen", { role: "status" }, announcement),
    );
  };
}
