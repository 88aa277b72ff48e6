/** Typed text without what does not change its meaning: width, case and outer spaces. */
export function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/\s*([:,])\s*/g, "$1");
}
