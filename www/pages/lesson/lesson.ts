// The article has both languages in it. This shows one, and the figures follow the page's `lang`.

import { chooseLanguage } from "../../strings/language.js";
import { readLink, writeLink } from "../common/link.js";
import { loadPreferences, savePreference } from "../common/preferences.js";

const TITLES = { en: document.title, zh: "一次一个皇后，看懂回溯" };
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function followLooks(): void {
  const { lang = "", theme = "" } = { ...loadPreferences(), ...readLink(location.hash).attributes };
  const language = chooseLanguage([lang, ...navigator.languages]);
  const isThemed = theme === "light" || theme === "dark";
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = isThemed
    ? theme
    : systemIsDark.matches
      ? "dark"
      : "light";
  document.title = TITLES[language];
  for (const figure of document.querySelectorAll("n-queens"))
    figure.setAttribute("theme", isThemed ? theme : "auto");
  // Pages that are opened from files may not share their storage, so links carry both.
  for (const link of document.querySelectorAll("a")) {
    const { attributes, unknown } = readLink(link.hash);
    const flags = Object.fromEntries(unknown.map((name) => [name, ""]));
    link.hash = writeLink({ ...flags, ...attributes, lang: language, ...(isThemed && { theme }) });
  }
}

followLooks();
systemIsDark.addEventListener("change", followLooks);
addEventListener("hashchange", followLooks);
addEventListener("DOMContentLoaded", () => {
  followLooks();
  const buttons = [...document.querySelectorAll("button")];
  for (const button of buttons) {
    button.onclick = () => {
      savePreference("lang", button.value);
      location.replace(writeLink({ ...readLink(location.hash).attributes, lang: button.value }));
      followLooks();
      buttons.find((other) => other !== button)?.focus();
    };
  }
});
