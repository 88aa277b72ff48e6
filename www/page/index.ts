import "../element/index.js";
import { bindAddress } from "./address.js";
import { takeKeys } from "./keys.js";
import { showToolbar } from "./toolbar.js";

const element = document.querySelector("n-queens");
const notice = document.querySelector<HTMLElement>(".notice");
if (element && notice) {
  bindAddress(element, notice);
  showToolbar(element);
  takeKeys(element);
}
