import type { View } from "../controls/chrome.js";
import { COMMANDS, type CommandName, keyedCommands, runCommand } from "../controls/commands.js";

const SLIDER_KEYS = /^(Arrow|Home|End|Page)/;

/** Whether the focused control has a use of its own for this key. */
function belongsToControl({ key, target }: KeyboardEvent): boolean {
  const control = target as HTMLElement;
  if (control.closest("dialog")) return key !== "?";
  if (control.matches("select, .field")) return true;
  if (control.matches("[type=range]")) return SLIDER_KEYS.test(key);
  return key === " " && control.matches("button, input");
}

function commandFor({ key, shiftKey }: KeyboardEvent, view: View): CommandName | undefined {
  // Shift decides a letter's case, whatever Caps Lock says.
  const pressed = /^[a-z]$/i.test(key) ? (shiftKey ? key.toUpperCase() : key.toLowerCase()) : key;
  return keyedCommands(view).find((name) => COMMANDS[name].keys.includes(pressed));
}

/** Handles a key pressed inside the element. A key that is used here never reaches the host page. */
export function handleKey(event: KeyboardEvent, view: View | undefined): void {
  // AltGr, which some keyboards need for brackets, is reported as Ctrl and Alt together.
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
  if (!view || isShortcut || event.key === "Tab") return;
  if (!event.defaultPrevented && !belongsToControl(event)) {
    const name = commandFor(event, view);
    // With nothing to cancel, Escape is the host's.
    if (!name || (!runCommand(name, view) && name === "cancel")) return;
    event.preventDefault();
  }
  event.stopPropagation();
}
