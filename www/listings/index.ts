import type { ListedLine, Listing, Role } from "../model/listing.js";
import { neverCleared } from "../model/search.js";
import type { Settings } from "../model/settings.js";
import { cpp, java, javascript } from "./braces.js";
import { python } from "./python.js";
import { rust } from "./rust.js";
import { type Comments, NAMES, type ProgrammingLanguage, type Variant } from "./template.js";

export const PROGRAMMING_LANGUAGES: Record<Settings["code"], ProgrammingLanguage> = {
  python,
  cpp,
  java,
  javascript,
  rust,
};

type Choice = Pick<Settings, "code" | "version" | "checks" | "undo">;

const written = new Map<string, Listing>();

export function listingFor(choice: Choice, comments: Comments): Listing {
  const key = JSON.stringify([
    choice.code,
    choice.version,
    choice.checks,
    choice.undo,
    comments.full,
  ]);
  if (!written.has(key)) written.set(key, write(choice, comments));
  return written.get(key) as Listing;
}

function write({ code, version, checks, undo }: Choice, comments: Comments): Listing {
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
    const [, text = "", role, about] = /^(.*?)(?: @(\w+))?(?: ?§(\w+))?$/.exec(line) ?? [];
    const remark = `${text.trim() ? "  " : " "}${language.commentSign} ${comments[about as keyof Comments]}`;
    // What an experiment leaves out needs no explaining.
    const isTrue = about === "undo" ? clears.length === checks.length : !text.endsWith("~");
    return {
      role: role as Role | undefined,
      pieces: text.split("~"),
      comment: about && isTrue ? remark : undefined,
    };
  });
  // The search is indented as deep as the place where `before` leaves off.
  const indent = before.slice(before.lastIndexOf("\n") + 1);
  const kept = lines
    .map(
      ({ pieces, comment = "" }) => pieces.filter((_, index) => index % 2 === 0).join("") + comment,
    )
    .filter((text) => !/^ +$/.test(text));
  const search = kept.join("\n").replace(/\n(?!\n)/g, `\n${indent}`);
  const shownLines = lines.filter(
    ({ pieces, comment }) => comment || !/^ +$/.test(pieces.join("")),
  );
  return {
    language: language.name,
    lines: shownLines,
    names: NAMES,
    program: before + search + after,
  };
}
