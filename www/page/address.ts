import type { NQueensElement } from "../element/element.js";
import { PANELS } from "../element/settings.js";
import {
  type Attributes,
  applyAttributes,
  currentAttributes,
  readLink,
  writeLink,
} from "./link.js";
import { showUnknownParts } from "./notice.js";
import { loadPreferences, PREFERENCES, savePreference } from "./preferences.js";

/** Where the page differs from a bare element. */
const PAGE_DEFAULTS: Attributes = { panels: PANELS.join() };
/** Safari throws after 100 changes of address in 30 seconds. */
const WRITE_EVERY_MS = 400;

export function pageHash(element: NQueensElement): string {
  return writeLink(currentAttributes(element, PAGE_DEFAULTS));
}

/** Opens the link in the address bar, and from then on keeps the address at the current moment. */
export function bindAddress(element: NQueensElement): void {
  /** The hash that the link opened as. The link stays as it was written until the viewer moves on. */
  let opened: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const write = () => {
    timer = undefined;
    const hash = pageHash(element);
    if (hash === opened) return;
    opened = undefined;
    showUnknownParts(element, []);
    try {
      if (hash !== location.hash) history.replaceState(null, "", hash);
    } catch {
      // A srcdoc frame has no address to change. Share still gives the link.
    }
  };
  const writeSoon = () => {
    timer ??= setTimeout(write, WRITE_EVERY_MS);
  };
  const viewerChanges = new MutationObserver((changes) => {
    for (const { attributeName } of changes) {
      if (attributeName && PREFERENCES.includes(attributeName))
        savePreference(attributeName, element.getAttribute(attributeName));
    }
    writeSoon();
  });

  const open = () => {
    const { attributes, unknown } = readLink(location.hash);
    // A teacher follows the links of a lesson without leaving full screen.
    const presenting: Attributes = document.fullscreenElement ? { present: "" } : {};
    applyAttributes(element, {
      ...PAGE_DEFAULTS,
      ...loadPreferences(),
      ...presenting,
      ...attributes,
    });
    viewerChanges.takeRecords();
    showUnknownParts(element, unknown);
    clearTimeout(timer);
    timer = undefined;
  };
  open();
  addEventListener("hashchange", async () => {
    // So that a link with a bad moment shows the start, and not the last link's position.
    await element.seek("start").catch(() => {});
    open();
    await element.ready;
    opened = pageHash(element);
  });
  element.ready.then(
    () => {
      opened = pageHash(element);
      viewerChanges.observe(element, { attributes: true });
      element.addEventListener("change", writeSoon);
    },
    // The element says why it cannot run.
    () => {},
  );
}
