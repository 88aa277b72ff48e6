import type { By } from "../model/search.js";
import { enPrint, enPrintByColumns } from "./en/print.js";
import type { Language } from "./language.js";
import { zhPrint, zhPrintByColumns } from "./zh/print.js";

export type PrintStrings = typeof enPrint;
export const PRINT_STRINGS: Record<By, Record<Language, PrintStrings>> = {
  rows: { en: enPrint, zh: zhPrint },
  columns: { en: enPrintByColumns, zh: zhPrintByColumns },
};
