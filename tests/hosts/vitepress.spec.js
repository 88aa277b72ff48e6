import { join } from "node:path";
import { serve } from "../../tools/serve.js";
import { addSnippetPage, testArticle } from "./article.js";
import { built, execute, expect, expectToFill, shownWidget, test } from "./fixtures.js";

let server;
test.beforeAll(async () => {
  const cwd = join(built, "vitepress");
  addSnippetPage(cwd);
  await execute("npm", ["run", "build"], { cwd });
  server = await serve(join(cwd, ".vitepress", "dist"));
});
test.afterAll(() => server.close());

/** The page is plain HTML until Vue has hydrated it. */
async function openSite(page, path = "") {
  await page.goto(server.address + path);
  await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
  return shownWidget(page);
}

testArticle({
  open: openSite,
  snippet: () => `${server.address}snippet.html`,
  article: "main",
  followsSystem: true,
  switchTo: (page, theme) => page.getByRole("switch", { name: `Switch to ${theme} theme` }).click(),
});

test("Vue hydrates the pages without an error", async ({ page }) => {
  const errors = [];
  page.on("console", (message) => /hydration/i.test(message.text()) && errors.push(message.text()));
  for (const path of ["", "solutions.html", "snippet.html"]) await openSite(page, path);
  expect(errors).toEqual([]);
});

test("the arrows are ours inside the element, and / is still VitePress's", async ({ page }) => {
  const widget = await openSite(page);
  const start = await widget.step();
  await widget.caption.click();
  await widget.press("ArrowRight", "ArrowRight", "ArrowLeft");
  await widget.expectStep(start + 1);

  await widget.press("/");
  const search = page.getByRole("searchbox");
  await expect(search).toBeFocused();
  await widget.press("s", "ArrowLeft", "p");
  await expect(search).toHaveValue("ps");
  expect(await widget.step()).toBe(start + 1);
});

test("client-side navigation away and back leaves a working element", async ({ page }) => {
  const first = await openSite(page);
  const start = await first.step();
  // A handle dies with its document, so this one also shows that no page was loaded.
  const leftBehind = await first.element.elementHandle();
  await first.set({ speed: 0.5 });
  await first.button("Play").click();
  expect(await leftBehind.evaluate((element) => element.playing)).toBe(true);

  await page.getByRole("link", { name: "a solution" }).click();
  await expect(page.locator("h1")).toContainText("Solutions");
  const second = await shownWidget(page);
  await expect(second.caption).toContainText("Solution 1");
  expect(await second.panels()).toEqual(["board", "code"]);
  expect(await leftBehind.evaluate((element) => element.playing)).toBe(false);

  await page.goBack();
  await expect(page.locator("h1")).toContainText("Dead ends");
  const again = await shownWidget(page);
  await expectToFill(again, page.locator("main"));
  await again.button("Step").click();
  await again.expectStep(start + 1);
  expect(await leftBehind.evaluate((element) => element.isConnected)).toBe(false);
});
