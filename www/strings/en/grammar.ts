import { formats } from "../format.js";

export const { number, list, roughly, short, duration } = formats("en");
export const some = (count: number, thing: string) =>
  `${number(count)} ${thing}${count === 1 ? "" : "s"}`;
export const LINE_NAMES = { column: "column", up: "rising diagonal", down: "falling diagonal" };
