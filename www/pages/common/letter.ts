/** Whether `event` is a press of this letter alone, and not typing or a shortcut. */
export function isLetter(event: KeyboardEvent, letter: string): boolean {
  const [target] = event.composedPath() as HTMLElement[];
  const isOwned =
    event.ctrlKey || event.metaKey || event.altKey || target?.closest("dialog, .field");
  return !isOwned && !event.repeat && event.key.toUpperCase() === letter;
}
