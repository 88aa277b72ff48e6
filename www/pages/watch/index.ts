import "../../element/index.js";
import { bindAddress } from "./address.js";
import { takeKeys } from "./keys.js";
import { showToolbar } from "./toolbar.js";

const element = document.querySelector("n-queens");
if (element) {
  bindAddress(element);
  showToolbar(element);
  takeKeys(element);
}
