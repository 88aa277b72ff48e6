// The bare view for an iframe: one element, set by the hash, with nothing saved.

import { applyAttributes, readLink } from "./link.js";

const element = document.querySelector("n-queens");
if (element) {
  const open = () => applyAttributes(element, readLink(location.hash).attributes);
  open();
  addEventListener("hashchange", open);
}
