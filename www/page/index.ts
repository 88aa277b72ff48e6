import "../element/index.js";
import { attributeOf, PANELS, SETTING_NAMES } from "../element/settings.js";

import { takeKeys } from "./keys.js";
import { showToolbar } from "./toolbar.js";

const element = document.querySelector("n-queens");
if (element) {
  const follow = () => {
    const link = new URLSearchParams(location.hash.slice(1));
    for (const attribute of SETTING_NAMES.map(attributeOf)) {
      const text = link.get(attribute);
      if (text === null) element.removeAttribute(attribute);
      else element.setAttribute(attribute, text);
    }
    if (!link.get("panels")) element.panels = PANELS;
    element.lang = link.get("lang") ?? "";
  };
  follow();
  addEventListener("hashchange", follow);
  showToolbar(element);
  takeKeys(element);
}
