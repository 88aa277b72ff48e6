import { chooseLanguage, type Language } from "../../strings/language.js";
import { setHash } from "./hash.js";
import { type Attributes, readLink, writeLink } from "./link.js";
import { loadPreferences, savePreference } from "./preferences.js";

export interface Looks {
  lang: Language;
  theme: string;
  /** Both, for a link to carry. Pages that are opened from files may not share their storage. */
  carried: Attributes;
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Gives a page that is not all element its language and theme: the link's, or else the saved ones. */
export function applyLooks(): Looks {
  const { lang: wanted = "", theme = "" } = {
    ...loadPreferences(),
    ...readLink(location.hash).attributes,
  };
  const lang = chooseLanguage([wanted, ...navigator.languages]);
  const isThemed = theme === "light" || theme === "dark";
  document.documentElement.lang = lang;
  document.documentElement.dataset.theme = isThemed
    ? theme
    : systemIsDark.matches
      ? "dark"
      : "light";
  return { lang, theme: isThemed ? theme : "auto", carried: { lang, ...(isThemed && { theme }) } };
}

export function onLooksChange(listener: () => void): void {
  systemIsDark.addEventListener("change", listener);
  addEventListener("hashchange", listener);
}

/** Sets or removes some parts of the address, and keeps the others. */
export function amendAddress(parts: Record<string, string | undefined>): void {
  const kept = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const stated = Object.entries({ ...kept, ...parts }).filter(([, text]) => text !== undefined);
  setHash(writeLink(Object.fromEntries(stated) as Attributes));
}

export function switchLanguage(lang: string): void {
  savePreference("lang", lang);
  amendAddress({ lang });
}
