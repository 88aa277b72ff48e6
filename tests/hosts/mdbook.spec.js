import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../tools/serve.js";
import { addSnippetPage, testArticle } from "./article.js";
import { built, execute, expect, shownWidget, test } from "./fixtures.js";

let server;
test.beforeAll(async () => {
  const cwd = join(built, "mdbook");
  addSnippetPage(join(cwd, "src"));
  // A failed test starts a new worker, which comes here again.
  const [summary, entry] = [join(cwd, "src", "SUMMARY.md"), "- [Snippet](snippet.md)\n"];
  if (!readFileSync(summary, "utf8").includes(entry)) appendFileSync(summary, entry);
  await execute("mdbook", ["build"], { cwd });
  server = await serve(join(cwd, "book"));
});
test.afterAll(() => server.close());

async function openBook(page) {
  await page.goto(server.address);
  return shownWidget(page);
}

async function chooseTheme(page, name) {
  await page.getByRole("button", { name: "Change theme" }).click();
  await page.getByRole("menuitem", { name }).click();
  // The menu stays open after a choice.
  await page.keyboard.press("Escape");
}

testArticle({
  open: openBook,
  snippet: () => `${server.address}snippet.html`,
  article: "main",
  followsSystem: true,
  switchTo: (page, theme) => chooseTheme(page, { dark: "Navy", light: "Light" }[theme]),
});

test("the element follows mdBook's other themes too", async ({ page }) => {
  const frame = (await openBook(page)).element.locator("[part=frame]");
  for (const [name, theme] of [
    ["Coal", "dark"],
    ["Rust", "light"],
    ["Ayu", "dark"],
  ]) {
    await chooseTheme(page, name);
    await expect(frame).toHaveAttribute("data-theme", theme);
  }
});

test("the arrows, s and ? are ours inside the element, and mdBook's outside it", async ({
  page,
}) => {
  const widget = await openBook(page);
  const start = await widget.step();
  const search = page.getByRole("searchbox");
  await widget.caption.click();
  await widget.press("ArrowRight", "ArrowRight", "ArrowLeft");
  await widget.expectStep(start + 1);
  await widget.press("s");
  await expect(widget.caption).toContainText("Solution 1");
  await widget.press("?");
  await expect(widget.element.getByRole("dialog")).toBeVisible();
  await expect(page.locator("#mdbook-help-popup")).toBeHidden();
  await expect(search).toBeHidden();
  expect(page.url()).toBe(server.address);

  await widget.press("Escape");
  await page.getByText("When every square").click();
  await widget.press("ArrowRight");
  await expect(page).toHaveURL(`${server.address}solutions.html`);
  await expect((await shownWidget(page)).caption).toContainText("Solution 1");
  await widget.press("s");
  await expect(search).toBeFocused();
});
