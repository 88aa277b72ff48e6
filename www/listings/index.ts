import { cpp, java, javascript } from "./braces.js";
import type { Listing } from "./listing.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

export const LANGUAGES = { python, cpp, java, javascript, rust };

/** The whole program. The search is indented as deep as the place where `before` leaves off. */
export function program({ before, shown, after }: Listing): string {
  const indent = before.slice(before.lastIndexOf("\n") + 1);
  return before + shown.replace(/\n(?!\n)/g, `\n${indent}`) + after;
}

/** The line of each event, in any listing. */
export const LINE_OF = {
  start: /search\(.*row.*[:{]$/,
  place: /(true|, 1)\)?;?$/i,
  reject: /if.*\[col\]/,
  solution: /solutions\./,
  exhausted: /for \(?(\w+ )?col\b/,
  unplace: /(false|, -1)\)?;?$/i,
};
