import { enCompare } from "./en/compare.js";
import type { Language } from "./language.js";
import { zhCompare } from "./zh/compare.js";

export type CompareStrings = typeof enCompare;
export const COMPARE_STRINGS: Record<Language, CompareStrings> = { en: enCompare, zh: zhCompare };
