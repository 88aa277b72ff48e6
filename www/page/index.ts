import "../element/index.js";
import { attributeOf, SETTING_NAMES } from "../element/settings.js";

const element = document.querySelector("n-queens");
if (element) {
  const follow = () => {
    const link = new URLSearchParams(location.hash.slice(1));
    for (const attribute of SETTING_NAMES.map(attributeOf)) {
      const text = link.get(attribute);
      if (text === null) element.removeAttribute(attribute);
      else element.setAttribute(attribute, text);
    }
  };
  follow();
  addEventListener("hashchange", follow);
  element.focus({ preventScroll: true });
}
