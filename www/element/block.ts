/** Some highlighters end a line with a br or a div, and some put its number in it. */
function textOf(child: Node): string {
  // Not `instanceof`, which fails in another document.
  if (child.nodeType !== Node.ELEMENT_NODE)
    return child.nodeType === Node.TEXT_NODE ? (child as Text).data : "";
  const node = child as Element;
  if (node.matches(".linenos, .ln, .lineno")) return "";
  const text = [...node.childNodes].map(textOf).join("");
  return node.matches("br, div") && !text.endsWith("\n") ? `${text}\n` : text;
}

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
      host.ownerDocument.querySelector(selector);
  } catch {
    // What is no selector finds nothing.
  }
  if (!found) return document.readyState === "loading" ? undefined : null;
  // Site generators wrap a block in buttons and line numbers.
  const code = found.querySelector("code") ?? [...found.querySelectorAll("pre")].at(-1) ?? found;
  return textOf(code).replace(/^\n/, "").trimEnd();
}
