// The one status node, and the sentences in it.

import { coordinates } from "../../model/lines.js";
import { attacksOn } from "../../model/scene.js";
import type { Fault } from "../../sources/recorded.js";
import type { RunStrings } from "../../strings/run.js";
import { type Child, h } from "../../ui/dom.js";
import { changeBetween } from "./change.js";
import { LIMITS } from "./sandbox/protocol.js";
import type { Trial, Verdict } from "./trial.js";
import type { Workbench } from "./workbench.js";

function explain(fault: Fault, trial: Trial, words: RunStrings): string {
  const { kind, line, square, attacker, variable, before, after } = fault;
  const [attack] =
    square && attacker ? attacksOn({ n: trial.trace.n(), queens: [attacker] }, square) : [];
  const change = changeBetween(before, after);
  return words.faults[kind]({
    ...{ line, variable, change, way: attack?.line ?? "row" },
    square: square ? coordinates(square) : "",
    attacker: attacker ? coordinates(attacker) : "",
  });
}

function sentences(trial: Trial, words: RunStrings): [title: string, ...rest: (string | false)[]] {
  const { ending, judgement, verdict, alsoRight, start } = trial;
  const { finding, expected, found, others, fault } = judgement;
  const n = trial.trace.n();
  const elsewhere = alsoRight.length > 0 && words.alsoRight(alsoRight, verdict === "right");
  if (ending.kind === "error")
    return [words.failed(ending.line), ending.message.replace(/(?<![.?!])$/, "."), elsewhere];
  if (ending.kind === "stopped") return [words.stopped, words.canBeWatched];
  if (ending.kind === "limit")
    return [words.unfinished, words.limits[ending.limit](LIMITS[ending.limit]), words.canBeWatched];
  if (finding === "unknown") {
    const hasRun = start.entry !== "" || trial.prints.length > 0;
    if (trial.isLog) return [words.unknown, words.partialLog];
    if (trial.doesWait) return [words.unknown, words.waits];
    if (found) return [words.unknown, words.disagrees(found)];
    return [words.unknown, hasRun ? words.noAnswer : words.nothingToCall];
  }
  const title = words.findings[finding]({ n, expected: expected ?? 0, found, others });
  return [
    title,
    fault
      ? explain(fault, trial, words)
      : verdict === "wrong" && finding !== "wrongReturn" && words.noFault,
    finding === "reached" && words.unread,
    elsewhere,
  ];
}

export function verdictOf(bench: Workbench): Verdict | undefined {
  if (bench.phase.name === "stoppedEarly") return "unfinished";
  if (bench.phase.name === "fromFile" || bench.phase.name === "cannotLoad") return "unknown";
  return bench.kind === "output" ? bench.output.verdict : bench.trial?.verdict;
}

export function describeVerdict(
  { phase, trial, kind, isFromLink }: Workbench,
  words: RunStrings,
): Child {
  const say = (title: string, ...rest: (string | false)[]) =>
    h("p", {}, h("strong", {}, title), " ", rest.filter(Boolean).join(words.space));
  if (phase.name === "loading")
    return [
      say(words.loading(words.kinds[kind])),
      h("progress", { "aria-label": words.loading(words.kinds[kind]), value: phase.share }),
    ];
  if (phase.name !== "idle") return say(...words.phases[phase.name]);
  if (trial) return say(...sentences(trial, words));
  if (kind === "otherCode") return say(...words.otherCode);
  return say(...(isFromLink ? words.fromLink : kind === "output" ? words.invitation : words.ready));
}
