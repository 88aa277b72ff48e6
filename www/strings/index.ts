import type { By } from "../model/search.js";
import { en, enByColumns } from "./en/element.js";
import { type Language, languageOf } from "./language.js";
import { zh, zhByColumns } from "./zh/element.js";

/** Every language has exactly the strings that English has. */
export type Strings = typeof en;

const STRINGS: Record<By, Record<Language, Strings>> = {
  rows: { en, zh },
  columns: { en: enByColumns, zh: zhByColumns },
};

export const stringsFor = (element: Element, by: By = "rows"): Strings =>
  STRINGS[by][languageOf(element)];
