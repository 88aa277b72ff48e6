import type { Attributes } from "./link.js";

const KEY = "nqueens-visualizer";
const VERSION = 1;
/** The attributes that belong to the viewer rather than to a moment. */
export const PREFERENCES = ["theme", "lang", "code", "panels"];

/** Storage throws in a sandboxed frame, and may hold anything. Either way there are no preferences. */
function readStored(): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export function loadPreferences(): Attributes {
  const entries = Object.entries(readStored());
  return Object.fromEntries(
    entries.filter(([name, text]) => PREFERENCES.includes(name) && typeof text === "string"),
  ) as Attributes;
}

export function savePreference(name: string, text: string | null): void {
  try {
    localStorage.setItem(
      KEY,
      JSON.stringify({ version: VERSION, ...readStored(), [name]: text ?? undefined }),
    );
  } catch {
    // The address still carries it.
  }
}
