import { enChecker } from "../../strings/en.js";
import type { Language } from "../../strings/index.js";
import { zhChecker } from "../../strings/zh.js";

export type CheckerStrings = typeof zhChecker;
export const CHECKER_STRINGS: Record<Language, CheckerStrings> = { en: enChecker, zh: zhChecker };
