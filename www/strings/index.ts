import { en } from "./en.js";
import { zh } from "./zh.js";

/** Every language has exactly the strings that English has. */
export type Strings = typeof en;

const LANGUAGES = { en, zh };
export type Language = keyof typeof LANGUAGES;

/** The first of these BCP 47 tags that we have a language for, or English. */
export function chooseLanguage(tags: readonly string[]): Language {
  const primaries = tags.map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0] ?? "");
  return (primaries.find((primary) => Object.hasOwn(LANGUAGES, primary)) ?? "en") as Language;
}

function declaredLanguage(element: Element | undefined): string {
  if (!element) return "";
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]:not([lang=""])')?.getAttribute("lang") ?? declaredLanguage(host);
}

/** By the element's `lang`, else the host page's, else the browser's. */
export function stringsFor(element: Element): Strings {
  return LANGUAGES[chooseLanguage([declaredLanguage(element), ...navigator.languages])];
}
