import text from "./generated/style-sheet.js";

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A strict security policy forbids style elements, but not this. A sheet serves only its own document. */
export function adoptStyles(root: ShadowRoot): void {
  const { ownerDocument } = root;
  if (root.adoptedStyleSheets.length || !ownerDocument.defaultView) return;
  let sheet = sheets.get(ownerDocument);
  if (!sheet) {
    sheet = new ownerDocument.defaultView.CSSStyleSheet();
    sheet.replaceSync(text);
    sheets.set(ownerDocument, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
