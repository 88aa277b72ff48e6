/**
 * The text of the code block that `selector` names: `null` if there is none, and `undefined` while
 * the page may yet bring it.
 */
export function readBlock(host: Element, selector: string): string | null | undefined {
  if (!selector) return undefined;
  let found: Element | null = null;
  try {
    found =
      (host.getRootNode() as ParentNode).querySelector(selector) ??
      document.querySelector(selector);
  } catch {
    // What is no selector finds nothing.
  }
  if (!found) return document.readyState === "loading" ? undefined : null;
  // Site generators wrap a block in buttons and line numbers, and some end its lines with <br>.
  const code = found.querySelector("code") ?? [...found.querySelectorAll("pre")].at(-1) ?? found;
  const textOf = (node: Node): string =>
    node.nodeName === "BR"
      ? "\n"
      : node instanceof Text
        ? node.data
        : [...node.childNodes].map(textOf).join("");
  return textOf(code).replace(/^\n/, "").trimEnd();
}
