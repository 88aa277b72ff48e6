/** Prints `page`, and returns the size of each page in points. Chromium writes them as plain text. */
export async function printedPages(page, options = { preferCSSPageSize: true }) {
  const text = (await page.pdf(options)).toString("latin1");
  return [...text.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, width, height]) =>
    [width, height].map(Math.round),
  );
}

export const LETTER = [612, 792];
export const A4 = [596, 843];
