import type { NQueensElement } from "../../element/element.js";
import { type Session, sessions } from "../../element/session.js";
import {
  type Attributes,
  applyAttributes,
  PAGE_DEFAULTS,
  pageHash,
  readLink,
} from "../common/link.js";
import { showNotice, showUnknownParts } from "../common/notice.js";
import { loadPreferences, PREFERENCES, savePreference } from "../common/preferences.js";

/** Safari throws after 100 changes of address in 30 seconds. */
const WRITE_EVERY_MS = 400;
const UNWRITTEN = "nqueens-visualizer-unwritten";

/** Storage and history throw in some frames. Share still gives the link there. */
function tolerate(task: () => void): void {
  try {
    task();
  } catch {}
}

const setHash = (hash: string) => tolerate(() => history.replaceState(null, "", hash));

/** A reload reads the address as it was, which can be a moment behind the board. */
function catchUpAfterReload(): void {
  const [stale, fresh] = JSON.parse(sessionStorage.getItem(UNWRITTEN) ?? "[]");
  sessionStorage.removeItem(UNWRITTEN);
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (stale === location.href && arrival?.type !== "navigate") setHash(fresh);
}

/** Opens the link in the address bar, and from then on keeps the address at the current moment. */
export function bindAddress(element: NQueensElement): void {
  const session = sessions.get(element) as Session;
  /** The hash that the link opened as. The link stays as it was written until the viewer moves on. */
  let opened: string | undefined;
  let isDue = false;

  const news = () => {
    const hash = session.player && !session.isSettling && pageHash(element);
    return hash !== opened && hash;
  };
  const write = () => {
    isDue = false;
    const hash = news();
    if (!hash) return;
    opened = undefined;
    showNotice(false);
    if (hash !== location.hash) setHash(hash);
  };
  const writeSoon = () => {
    if (!isDue) setTimeout(write, WRITE_EVERY_MS);
    isDue = true;
    // A seek that is cancelled changes no step, but leaves the address naming its goal.
    if (session.isSettling) void session.settled.then(writeSoon);
  };
  const viewerChanges = new MutationObserver((changes) => {
    for (const { attributeName } of changes) {
      if (attributeName && PREFERENCES.includes(attributeName))
        savePreference(attributeName, element.getAttribute(attributeName));
    }
    writeSoon();
  });

  const open = async () => {
    const { attributes, unknown } = readLink(location.hash);
    // A teacher follows the links of a lesson without leaving full screen.
    const presenting: Attributes = document.fullscreenElement ? { present: "" } : {};
    // So that a link with a bad moment shows the start, and not the last link's position.
    if (session.player) void session.seek(0);
    applyAttributes(element, {
      ...PAGE_DEFAULTS,
      ...loadPreferences(),
      ...presenting,
      ...attributes,
    });
    viewerChanges.takeRecords();
    showUnknownParts(element, unknown);
    if (session.player) session.apply();
    // If it rejects, the element says why it cannot run.
    await element.ready.catch(() => {});
    if (session.player && (await session.settled)) opened = pageHash(element);
    else opened = undefined;
    writeSoon();
  };

  tolerate(catchUpAfterReload);
  viewerChanges.observe(element, { attributes: true });
  element.addEventListener("change", writeSoon);
  addEventListener("hashchange", open);
  addEventListener("pagehide", () => {
    const hash = news();
    if (hash)
      tolerate(() => sessionStorage.setItem(UNWRITTEN, JSON.stringify([location.href, hash])));
  });
  void open();
}
