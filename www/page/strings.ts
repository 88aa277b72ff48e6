import { enPage } from "../strings/en.js";
import { chooseLanguage, type Language } from "../strings/index.js";
import { zhPage } from "../strings/zh.js";

export type PageStrings = typeof enPage;
export const PAGE_STRINGS: Record<Language, PageStrings> = { en: enPage, zh: zhPage };

export function pageLanguage(element: HTMLElement): Language {
  return chooseLanguage([element.lang, ...navigator.languages]);
}
