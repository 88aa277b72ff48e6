import { LINES } from "../engine/rules.js";
import { DENSITY_BINS, type Survey } from "../player/survey.js";
import { picture } from "../view/canvas.js";
import { clamp, h } from "../view/dom.js";
import { box, circle, type Pen } from "../view/pen.js";
import type { Part } from "../view/view.js";

/** Maps steps to a share of the track and back. */
interface Scale {
  total: number;
  isLogarithmic: boolean;
  share(step: number): number;
  step(share: number): number;
}

/** Until a huge run is counted its scale is logarithmic, or all that can be reached would be one pixel. */
function scaleOf({ end, estimate, isHuge }: Survey): Scale {
  const total = end?.step ?? estimate.steps;
  const isLogarithmic = isHuge && !end;
  const [warp, unwarp] = isLogarithmic ? [Math.log1p, Math.expm1] : [Number, Number];
  return {
    total,
    isLogarithmic,
    share: (step) => clamp(warp(step) / warp(total), 0, 1),
    step: (share) => Math.round(unwarp(share * warp(total))),
  };
}

const inset = (em: number) => 0.65 * em;

function drawTimeline(pen: Pen, survey: Survey, scale: Scale, share: number): void {
  const [left, y, em] = [inset(pen.em), pen.height / 2, pen.em];
  const length = pen.width - 2 * left;
  const x = left + share * length;
  // With a check off, what the program accepts need not be a solution.
  const found = survey.run.rules.checks.length < LINES.length ? "muted" : "solution";
  const busiest = Math.max(...survey.density);
  const bars = survey.density.map((solutions, bin) => {
    const [width, height] = [length / DENSITY_BINS, (1.5 * em * solutions) / busiest];
    return box(left + bin * width, y - height / 2, width * 0.7, height);
  });
  pen.path(bars.join(""), { fill: found, alpha: 0.6 });
  pen.path(box(left, y - 2.5, length, 5, 2.5), { fill: "border" });
  if (x - left > 5) pen.path(box(left, y - 2.5, x - left, 5, 2.5), { fill: "accent" });
  const weight = survey.marks.length * 8 > length ? 1 : 3;
  const marks = survey.marks.map((step) =>
    box(left + scale.share(step) * length - weight / 2, y - 0.5 * em, weight, em),
  );
  pen.path(marks.join(""), { fill: found });
  if (scale.isLogarithmic) {
    let ticks = "";
    for (let step = 1000; step < scale.total; step *= 1000)
      ticks += box(left + scale.share(step) * length, y, 1, 8);
    pen.path(ticks, { fill: "muted" });
  }
  pen.path(circle(x, y, 0.52 * em), { fill: "surface", stroke: "accent", width: 3 });
}

export function createTimeline(): Part {
  /** Where the viewer last put the thumb. It stays there while the jump is on its way. */
  let aimed: { share: number; trip: unknown } | undefined;

  return ({ snapshot, player, t, send }) => {
    const { survey } = player;
    const scale = scaleOf(survey);
    const share =
      player.trip && aimed?.trip === player.trip ? aimed.share : scale.share(snapshot.step);

    const aim = (wanted: number) => {
      const target = clamp(wanted, 0, 1);
      send.seek(target === 1 ? "end" : scale.step(target));
      aimed = { share: target, trip: player.trip };
    };
    const drag = (event: PointerEvent) => {
      const track = event.currentTarget as HTMLElement;
      if (event.type === "pointerdown" && event.button === 0)
        track.setPointerCapture(event.pointerId);
      if (!track.hasPointerCapture(event.pointerId)) return;
      const margin = inset(Number.parseFloat(getComputedStyle(track).fontSize));
      aim((event.offsetX - margin) / (track.clientWidth - 2 * margin));
    };
    // ← → Home and End are the element's own keys. These add strides of 1% and 10%.
    const stride = (event: KeyboardEvent) => {
      const by = ({ ArrowUp: 0.01, ArrowDown: -0.01 }[event.key] ?? 0) * (event.shiftKey ? 10 : 1);
      if (!by) return;
      event.preventDefault();
      const oneStepOn = scale.share(Math.max(0, snapshot.step + Math.sign(by)));
      aim(by > 0 ? Math.max(share + by, oneStepOn) : Math.min(share + by, oneStepOn));
    };

    return h(
      "div.timeline",
      {
        part: "timeline",
        role: "slider",
        tabindex: 0,
        "aria-label": t.timeline.label,
        "aria-valuemin": 0,
        "aria-valuemax": Math.round(Math.max(snapshot.step, scale.total)),
        "aria-valuenow": snapshot.step,
        onpointerdown: drag,
        onpointermove: drag,
        onkeydown: stride,
      },
      picture({ "aria-hidden": true }, (pen) => drawTimeline(pen, survey, scale, share)),
    );
  };
}
