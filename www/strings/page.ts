import { enPage } from "./en/page.js";
import { type Language, languageOf } from "./language.js";
import { zhPage } from "./zh/page.js";

export type PageStrings = typeof zhPage;
export const PAGE_STRINGS: Record<Language, PageStrings> = { en: enPage, zh: zhPage };
export const pageStrings = (element: Element): PageStrings => PAGE_STRINGS[languageOf(element)];
