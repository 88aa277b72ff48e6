import { enShare } from "./en/share.js";
import { type Language, languageOf } from "./language.js";
import { zhShare } from "./zh/share.js";

export type ShareStrings = typeof zhShare;
const SHARE_STRINGS: Record<Language, ShareStrings> = { en: enShare, zh: zhShare };
export const shareStrings = (element: Element): ShareStrings => SHARE_STRINGS[languageOf(element)];
