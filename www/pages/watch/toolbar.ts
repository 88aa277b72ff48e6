import type { NQueensElement } from "../../element/element.js";
import { sessions } from "../../element/session.js";
import { isDark } from "../../element/shell.js";
import { chooseLanguage, LANGUAGES, type Language } from "../../strings/language.js";
import { PAGE_STRINGS } from "../../strings/page.js";
import { h, render } from "../../ui/dom.js";
import { openLearn } from "./learn.js";
import { openLeaf } from "./leaves.js";

const HALF_DISC = "M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1m0 1.5v11a5.5 5.5 0 0 1 0-11";

function setPresenting(element: NQueensElement, isOn: boolean): void {
  element.present = isOn;
  // Where full screen is refused, the layout alone still serves.
  if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();
}

/** The page's own words and buttons, kept in step with the element. */
export function showToolbar(element: NQueensElement): void {
  // After the click has handed focus back to the element, so that closing returns it there.
  const learn = () => sessions.get(element)?.player && setTimeout(openLearn, 0, element);
  const draw = () => {
    const language = chooseLanguage([element.lang, ...navigator.languages]);
    const t = PAGE_STRINGS[language];
    const next = LANGUAGES[(LANGUAGES.indexOf(language) + 1) % LANGUAGES.length] as Language;
    const switchTheme = () => {
      element.theme = isDark(element.theme) ? "light" : "dark";
    };

    document.documentElement.lang = language;
    document.title = t.documentTitle;
    render(element.querySelector("h1") as HTMLElement, t.heading);
    render(
      element.querySelector("nav") as HTMLElement,
      h("button", { "aria-haspopup": "dialog", onclick: learn }, t.learn.title),
      h(
        "button",
        { "aria-haspopup": "dialog", onclick: () => openLeaf(element, "share") },
        t.share,
      ),
      h(
        "button.present",
        { onclick: () => setPresenting(element, !element.present) },
        element.present ? t.stopPresenting : t.present,
      ),
      h(
        "button",
        { lang: next, onclick: () => element.setAttribute("lang", next) },
        PAGE_STRINGS[next].languageName,
      ),
      h(
        "button",
        { "aria-label": t.theme, title: t.theme, onclick: switchTheme },
        h(
          "svg",
          { viewBox: "0 0 16 16" },
          h("path", { d: HALF_DISC, fill: "currentColor", "fill-rule": "evenodd" }),
        ),
      ),
    );
  };
  draw();
  new MutationObserver(draw).observe(element, { attributeFilter: ["lang", "present"] });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) element.present = false;
  });
}
