import { formats } from "../format.js";

export const { number, roughly, short, duration } = formats("zh-CN");
export const list = (items: readonly string[]) => items.join("、");
export const LINE_NAMES = { column: "列", up: "条 ╱ 斜线", down: "条 ╲ 斜线" };
