import type { NQueensElement } from "../../element/element.js";
import { sessions } from "../../element/session.js";
import { openLiveSource } from "../../sources/live.js";
import { pageStrings } from "../../strings/page.js";
import { loadLeaf, type Trunk } from "../common/leaf.js";
import { showNotice } from "../common/notice.js";

/** Pauses, so that a leaf is about the moment on screen, and opens it. */
export async function openLeaf(element: NQueensElement, name: "share" | "checker"): Promise<void> {
  const player = sessions.get(element)?.player;
  // The element says why it cannot run.
  if (!player) return;
  const stoppedSeek = !!player.seeking;
  player.pause();
  const open = await loadLeaf(name).catch(() => showNotice(pageStrings(element).leafFailed));
  // After the click has handed focus back to the element, so that closing returns it there.
  if (open)
    setTimeout(open, 0, { element, openSource: openLiveSource, stoppedSeek } satisfies Trunk);
}
