import type { Moment } from "../../model/search.js";
import type { StopName } from "../../strings/plan.js";

export interface Stop {
  name: StopName;
  /** A link's attributes, all but the moment. */
  link: string;
  at: Moment;
  /** The step up to which a clicker steps, before it goes to the next stop. */
  until?: number;
}

export const STOPS: Stop[] = [
  { name: "start", link: "n=4&panels=board", at: 0, until: 4 },
  { name: "goal", link: "n=4&panels=board", at: "solution:1" },
  { name: "deadEnd", link: "n=4&panels=board,stack", at: 9, until: 11 },
  { name: "return", link: "n=4&panels=board,code,stack", at: 18, until: 26 },
  { name: "tree", link: "n=4&panels=board,tree&stride=placements", at: 0, until: 35 },
  { name: "grid", link: "n=8&panels=board,arrays&version=grid", at: "path:0,4,7" },
  { name: "up", link: "n=5&panels=board,arrays&labels=up", at: 101 },
  { name: "difference", link: "n=5&panels=board,arrays&labels=difference", at: 1 },
  { name: "down", link: "n=5&panels=board,arrays&labels=down", at: 1 },
  { name: "undo", link: "n=4&panels=board,code&undo=none", at: 9, until: 14 },
  { name: "growth", link: "n=8&panels=board,growth", at: "end" },
  { name: "huge", link: "n=16&panels=board,solutions", at: "solution:7000000" },
];
