import { en } from "./en/element.js";
import { type Language, languageOf } from "./language.js";
import { zh } from "./zh/element.js";

/** Every language has exactly the strings that English has. */
export type Strings = typeof en;

const STRINGS: Record<Language, Strings> = { en, zh };

export const stringsFor = (element: Element): Strings => STRINGS[languageOf(element)];
