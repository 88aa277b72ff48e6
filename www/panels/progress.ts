import type { Job } from "../player/job.js";
import { h, type Tag } from "../view/dom.js";
import type { View } from "../view/view.js";

/** How far a job is, how long it has left, and a way out. */
export function progress({ t, send }: View, job: Job, label?: string): Tag {
  const { share, secondsLeft } = job;
  const words = [label, secondsLeft !== undefined && t.progress.timeLeft(secondsLeft)];
  const name = { "aria-label": t.progress.label };
  return h(
    "div.progress",
    {},
    h("span", {}, words.filter(Boolean).join(" · ")),
    share ? h("progress.known", { ...name, value: share }) : h("progress", name),
    h("button", { onclick: () => send.command("cancel") }, t.commands.cancel),
  );
}
