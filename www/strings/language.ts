export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of these BCP 47 tags that we have a language for, or English. */
export function chooseLanguage(tags: readonly string[]): Language {
  const primaries = tags.map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0] as Language);
  return primaries.find((primary) => LANGUAGES.includes(primary)) ?? "en";
}

function declaredLanguage(element: Element | undefined): string {
  if (!element) return "";
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]:not([lang=""])')?.getAttribute("lang") ?? declaredLanguage(host);
}

/** By the element's `lang`, else the host page's, else the browser's. */
export const languageOf = (element: Element): Language =>
  chooseLanguage([declaredLanguage(element), ...navigator.languages]);
