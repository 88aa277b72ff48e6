import type { ListedLine, Listing, Role } from "../model/listing.js";
import { neverCleared } from "../model/search.js";
import type { Settings } from "../model/settings.js";
import { cpp, java, javascript } from "./braces.js";
import { python } from "./python.js";
import { rust } from "./rust.js";
import { NAMES, type ProgrammingLanguage, type Variant } from "./template.js";

export const PROGRAMMING_LANGUAGES: Record<Settings["code"], ProgrammingLanguage> = {
  python,
  cpp,
  java,
  javascript,
  rust,
};

type Choice = Pick<Settings, "code" | "version" | "checks" | "undo">;

const written = new Map<string, Listing>();

export function listingFor(choice: Choice): Listing {
  const key = JSON.stringify([choice.code, choice.version, choice.checks, choice.undo]);
  if (!written.has(key)) written.set(key, write(choice));
  return written.get(key) as Listing;
}

function write({ code, version, checks, undo }: Choice): Listing {
  const usesGrid = version === "grid";
  const clears = checks.filter((line) => undo.includes(line));
  const marksWholeLines = neverCleared({ checks, undo }).length > 0;
  const helpers: Variant["helpers"] = usesGrid && checks.length ? [["attack", checks]] : [];
  if (usesGrid && marksWholeLines && clears.length) helpers.push(["release", clears]);

  const language = PROGRAMMING_LANGUAGES[code];
  const { before, shown, after } = language.write({
    usesGrid,
    checks,
    clears,
    marksWholeLines,
    helpers,
  });
  const lines = shown.split("\n").map((line): ListedLine => {
    const [text = "", role] = line.split(" @");
    return { role: role as Role | undefined, pieces: text.split("~") };
  });
  // The search is indented as deep as the place where `before` leaves off.
  const indent = before.slice(before.lastIndexOf("\n") + 1);
  const kept = lines
    .map(({ pieces }) => pieces.filter((_, index) => index % 2 === 0).join(""))
    .filter((text) => !/^ +$/.test(text));
  const search = kept.join("\n").replace(/\n(?!\n)/g, `\n${indent}`);
  return { language: language.name, lines, names: NAMES, program: before + search + after };
}
