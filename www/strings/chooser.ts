import { enChooser } from "./en/chooser.js";
import { languageOf } from "./language.js";
import { zhChooser } from "./zh/chooser.js";

export const chooserStrings = (element: Element): typeof enChooser =>
  ({ en: enChooser, zh: zhChooser })[languageOf(element)];
