import { COMMANDS, type CommandName } from "./commands.js";

const SLIDER_KEYS = /^(Arrow|Home|End|Page)/;

/** Whether the focused control has a use of its own for this key. */
function belongsToControl({ key, target }: KeyboardEvent): boolean {
  const control = target as HTMLElement;
  if (control.closest("dialog")) return key !== "?";
  if (control.matches("select, .field")) return true;
  if (control.matches("[type=range]")) return SLIDER_KEYS.test(key);
  return key === " " && control.matches("button, input");
}

function commandFor({ key, shiftKey }: KeyboardEvent): CommandName | undefined {
  // Shift decides a letter's case, whatever Caps Lock says.
  const pressed = /^[a-z]$/i.test(key) ? (shiftKey ? key.toUpperCase() : key.toLowerCase()) : key;
  return (Object.keys(COMMANDS) as CommandName[]).find((name) =>
    COMMANDS[name].keys.includes(pressed),
  );
}

/** Handles a key pressed inside the element. A key that is used here never reaches the host page. */
export function handleKey(event: KeyboardEvent, run: (name: CommandName) => boolean): void {
  // AltGr, which some keyboards need for brackets, is reported as Ctrl and Alt together.
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
  if (isShortcut || event.key === "Tab") return;
  if (!event.defaultPrevented && !belongsToControl(event)) {
    const name = commandFor(event);
    // With nothing to cancel, Escape is the host's.
    if (!name || (!run(name) && name === "cancel")) return;
    event.preventDefault();
  }
  event.stopPropagation();
}
