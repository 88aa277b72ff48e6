import { join } from "node:path";
import { serve } from "../../tools/serve.js";
import { built, expect, expectToFill, shownWidget, test } from "./fixtures.js";

let server;
test.beforeAll(async () => {
  server = await serve(join(built, "react", "dist"));
});
test.afterAll(() => server.close());
test.beforeEach(({ page }) => page.goto(server.address));

test("React sets typed properties, and changes them", async ({ page }) => {
  const widget = await shownWidget(page);
  expect(
    await widget.element.evaluate(({ n, panels, given, speed }) => ({ n, panels, given, speed })),
  ).toEqual({ n: 4, panels: ["board", "code"], given: [[0, 1]], speed: 30 });
  await expectToFill(widget, page.locator("main"));

  await page.getByRole("button", { name: "Add a queen" }).click();
  await expect
    .poll(async () => (await widget.snapshot()).queens)
    .toEqual([1, null, null, null, null]);
  await expect(widget.alert).toBeEmpty();
});

test("React hears events, and its renders leave the search where it is", async ({ page }) => {
  const widget = await shownWidget(page);
  const report = page.locator("output");
  await widget.button("Step").click();
  await expect(report).toHaveText("Step 1. Last solution: none yet.");
  await widget.press("Space");
  await expect(widget.caption).toContainText("Solution 1");
  await expect(report).toHaveText(`Step ${await widget.step()}. Last solution: 1 3 0 2.`);
});

test("Space outside the element is the page's", async ({ page }) => {
  const widget = await shownWidget(page);
  await page.getByRole("button", { name: "Add a queen" }).press("Space");
  await expect(widget.element).toHaveJSProperty("n", 5);
  await expect(widget.element).toHaveJSProperty("playing", false);
});
