import { join } from "node:path";
import { serve } from "../../tools/serve.js";
import { built, expect, expectToFill, shownWidget, test } from "./fixtures.js";

let server;
test.beforeAll(async () => {
  server = await serve(join(built, "reveal"));
});
test.afterAll(() => server.close());

const slideNumber = (page) => page.evaluate(() => Reveal.getIndices().h);

/** Starts on the title, so that the element begins in a hidden slide. */
async function openSlide(page) {
  await page.goto(server.address);
  await page.locator(".reveal.ready:not(:has(.no-transition))").waitFor();
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(() => {
    const slide = Reveal.getCurrentSlide();
    return slide.querySelector("n-queens") && !slide.getAnimations().length;
  });
  return shownWidget(page);
}

/** The board's edges on screen, found from its pixels and not from the element's own geometry. */
function edgesOfSquares(canvas) {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const swatch = new OffscreenCanvas(1, 1).getContext("2d");
  swatch.fillStyle = getComputedStyle(canvas).getPropertyValue("--dark-square");
  swatch.fillRect(0, 0, 1, 1);
  const [dark] = new Uint32Array(swatch.getImageData(0, 0, 1, 1).data.buffer);
  const box = canvas.getBoundingClientRect();
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const [index, pixel] of new Uint32Array(data.buffer).entries()) {
    if (pixel !== dark) continue;
    const x = box.x + ((index % width) * box.width) / width;
    const y = box.y + (Math.floor(index / width) * box.height) / height;
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { left, top, right, bottom };
}

for (const [scaled, viewport] of Object.entries({
  shrunk: { width: 800, height: 600 },
  enlarged: { width: 1920, height: 1080 },
})) {
  test.describe(`on a slide that is ${scaled}`, () => {
    test.use({ viewport });

    test("the element fits, and is sharp", async ({ page }) => {
      const widget = await openSlide(page);
      await expectToFill(widget, page.locator(".slides"));
      await expect(widget.element).toBeInViewport({ ratio: 0.999 });
      const sharpness = (canvas) => canvas.width / canvas.getBoundingClientRect().width;
      expect(await widget.board.evaluate(sharpness)).toBeGreaterThan(0.98);
    });

    test("a click picks the corner square under it", async ({ page }) => {
      const widget = await openSlide(page);
      expect(Math.abs((await page.evaluate(() => Reveal.getScale())) - 1)).toBeGreaterThan(0.15);
      // Small squares, so that a small error picks a wrong one.
      await widget.set({ at: "start", n: 12 });
      const { left, top, right, bottom } = await widget.board.evaluate(edgesOfSquares);
      for (const [square, x, y] of [
        ["(0, 0)", left + 3, top + 3],
        ["(0, 11)", right - 3, top + 3],
        ["(11, 0)", left + 3, bottom - 3],
        ["(11, 11)", right - 3, bottom - 3],
      ]) {
        await page.mouse.click(x, y);
        await expect(widget.caption.locator("strong")).toHaveText(square);
      }
    });
  });
}

test("the element is light in a white deck on a dark system", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const widget = await openSlide(page);
  await expect(widget.element.locator("[part=frame]")).toHaveAttribute("data-theme", "light");
});

test("our keys leave the deck alone, and are the deck's outside the element", async ({ page }) => {
  const widget = await openSlide(page);
  const start = await widget.step();
  await widget.caption.click();
  await widget.press("ArrowRight", "ArrowRight", "ArrowLeft");
  await widget.expectStep(start + 1);
  // reveal.js would change slides, or black out the screen for b.
  for (const key of ["Space", "Space", "b", "End", "Home", "p"]) {
    await widget.press(key);
    expect(await slideNumber(page), key).toBe(1);
  }
  expect(await page.evaluate(() => Reveal.isPaused())).toBe(false);
  await widget.expectStep(0);

  await page.getByRole("heading", { name: "A dead end" }).click();
  await widget.press("ArrowRight");
  expect(await slideNumber(page)).toBe(2);
  expect(await widget.step()).toBe(0);
});

test("a clicker turns the slide from inside the element, which lets go of the keys", async ({
  page,
}) => {
  const widget = await openSlide(page);
  await widget.caption.click();
  await widget.press("PageDown");
  expect(await slideNumber(page)).toBe(2);
  await widget.frames();
  await widget.press("ArrowLeft");
  expect(await slideNumber(page)).toBe(1);
});
