import { enTextbook } from "./en/textbook.js";
import type { Language } from "./language.js";
import { zhTextbook } from "./zh/textbook.js";

export type TextbookStrings = typeof enTextbook;
export const TEXTBOOK_STRINGS: Record<Language, TextbookStrings> = {
  en: enTextbook,
  zh: zhTextbook,
};
