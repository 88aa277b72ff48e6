import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

/** Whatever sticks out of its card or scrolls the page. */
const overflows = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const boxes = [
      ...document
        .querySelector("n-queens")
        .shadowRoot.querySelectorAll(".card, .dock, .bar, .caption, .formula, li"),
    ];
    const spills = (box) =>
      box.scrollWidth > box.clientWidth + 2 || box.scrollHeight > box.clientHeight + 3;
    return {
      sideways: scrollWidth > innerWidth,
      down: scrollHeight > innerHeight,
      spilling: boxes.filter(spills).map((box) => box.textContent),
    };
  });

for (const lang of ["en", "zh"]) {
  test(`everything fits a laptop, presenting or not (${lang})`, async ({ open, page }) => {
    for (const hash of [
      "n=4",
      "n=8&at=10390&version=grid",
      "n=16&at=9000000000",
      "n=20&at=9000",
      "n=32&at=99999999",
      "n=8&at=2000&present",
    ]) {
      await open(`${hash}&lang=${lang}`);
      expect(await overflows(page), hash).toEqual({ sideways: false, down: false, spilling: [] });
    }
  });

  test(`a phone has board, caption and controls on its first screen (${lang})`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    for (const hash of ["n=4", "n=8&at=2000", "n=16&at=9000000000&version=grid", "n=20&at=9000"]) {
      const widget = await open(`${hash}&lang=${lang}`);
      expect(await overflows(page), hash).toEqual({ sideways: false, down: true, spilling: [] });
      await expect(widget.element.locator(".transport")).toBeInViewport({ ratio: 1 });
    }
  });
}

test("Present goes full screen with larger type, and a clicker steps", async ({ open, page }) => {
  const widget = await open();
  const typeSize = () =>
    widget.caption.evaluate((caption) => Number.parseFloat(getComputedStyle(caption).fontSize));
  const before = await typeSize();
  await widget.button("Present").click();
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  await expect.poll(typeSize).toBeGreaterThan(before * 1.3);
  await widget.press("PageDown", "PageDown", "PageDown", "PageUp");
  expect(await widget.step()).toBe(2);
  await page.evaluate(() => document.exitFullscreen());
  await expect(widget.button("Present")).toBeVisible();
});

test("the language comes from lang, else the host page, else the browser", async ({
  host,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["fr", "zh-CN"] }),
  );
  const widget = await host('<n-queens n="99"></n-queens>', { lang: "" });
  await expect(widget.caption).toContainText("放置 4 个皇后");
  await expect(widget.alert).toContainText('n 应为 1 到 32 之间的整数，不能是 "99"。');
  await page.evaluate(() => document.documentElement.setAttribute("lang", "en-GB"));
  await expect(widget.caption).toContainText("Place 4 queens");
  await widget.set({ lang: "zh-Hans" });
  await expect(widget.caption).toContainText("放置");
});

test("focus stays put while everything around it is redrawn", async ({ open }) => {
  const widget = await open("at=85");
  await widget.button("Step").focus();
  await widget.press(...Array(12).fill("Enter"));
  await widget.set({ theme: "dark", code: "rust" });
  await expect(widget.button("Step")).toBeFocused();
  expect((await widget.snapshot()).done).toBe(true);
  await expect(widget.board).toHaveAccessibleName("4 by 4 board. No queens.");
});

for (const theme of ["light", "dark"]) {
  test(`axe reports nothing in the ${theme} theme`, async ({ open, violations }) => {
    const widget = await open(`n=8&at=10390&theme=${theme}&speed=x`);
    expect(await violations()).toEqual([]);
    for (const name of ["Solutions", "2-D grid", "Growth", "Keyboard shortcuts"]) {
      await widget.button(name).click();
      await widget.frames(4);
      expect(await violations(), name).toEqual([]);
    }
  });
}

test("every link of the lesson plan opens without a complaint", async ({ open, page }) => {
  const plan = readFileSync(new URL("../../docs/teaching.md", import.meta.url), "utf8");
  const links = [...plan.matchAll(/\]\(http:[^#)]*#([^)]+)\)/g)];
  expect(links.length).toBeGreaterThan(8);
  for (const [, hash] of links) {
    await open(hash);
    expect(await page.getByRole("alert").allTextContents(), hash).toEqual(["", ""]);
  }
});
