import { enPlan } from "./en/plan.js";
import { languageOf } from "./language.js";
import { zhPlan } from "./zh/plan.js";

export type StopName = keyof typeof enPlan.stops;
export const planStrings = (element: Element): typeof enPlan =>
  ({ en: enPlan, zh: zhPlan })[languageOf(element)];
