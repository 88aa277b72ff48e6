import type { NQueensElement } from "../element/element.js";
import { isDark } from "../element/shell.js";
import { init } from "../engine/wasm.js";
import type { Language } from "../strings/index.js";
import { h, render } from "../view/dom.js";
import { checkerButton } from "./checker/index.js";
import { openShare } from "./share/index.js";
import { PAGE_STRINGS, pageLanguage } from "./strings.js";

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
  const share = () =>
    init().then(
      () => setTimeout(openShare, 0, element),
      // The element says why it cannot run.
      () => {},
    );
  const draw = () => {
    const language = pageLanguage(element);
    const t = PAGE_STRINGS[language];
    const languages = Object.keys(PAGE_STRINGS) as Language[];
    const next = languages[(languages.indexOf(language) + 1) % languages.length] as Language;
    const switchTheme = () => {
      element.theme = isDark(element.theme) ? "light" : "dark";
    };

    document.documentElement.lang = language;
    document.title = t.documentTitle;
    render(element.querySelector("h1") as HTMLElement, t.heading);
    render(
      element.querySelector("nav") as HTMLElement,
      checkerButton(element),
      h("button", { "aria-haspopup": "dialog", onclick: share }, t.share.title),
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
