import { expect, test } from "./fixtures.js";

/** Whatever sticks out of its card or scrolls the page. */
const overflows = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const boxes = [
      ...document
        .querySelector("n-queens")
        .shadowRoot.querySelectorAll(
          ".shell, .card, .dock, .top, .inside, .caption, .counters, .formula, li",
        ),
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
      "at=0&panels=board",
      "at=9&panels=board",
      "at=9&panels=board,tree",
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

  for (const [width, height] of [
    [390, 740],
    [844, 360],
    [360, 640],
  ]) {
    test(`${width}×${height} has board, caption, buttons and a panel in view (${lang})`, async ({
      open,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      for (const hash of [
        "at=9&panels=board",
        "at=9&tab=code",
        "at=9&tab=tree",
        "n=8&at=end&tab=growth",
        "n=16&at=9000000000&version=grid",
        "at=14&undo=none&tab=stack&present",
      ]) {
        const widget = await open(`${hash}&lang=${lang}`);
        expect(await overflows(page), hash).toEqual({ sideways: false, down: false, spilling: [] });
        for (const part of await widget.element.locator(".card, .caption, .transport, .chip").all())
          await expect(part, hash).toBeInViewport({ ratio: 0.99 });
        expect((await widget.board.boundingBox()).height, hash).toBeGreaterThan(150);
      }
    });
  }

  test(`a 1024×768 projector cuts nothing off (${lang})`, async ({ open, page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    for (const hash of [
      "n=16&at=9000000000",
      "at=end&panels=board,tree&pruned",
      "at=9&panels=board,code,stack",
    ]) {
      await open(`${hash}&present&lang=${lang}`);
      expect(await overflows(page), hash).toEqual({ sideways: false, down: false, spilling: [] });
    }
    const code = await page.locator("pre").evaluate((code) => ({
      hidden: code.scrollHeight - code.clientHeight,
      lineHeights: new Set(
        [...code.children].map((line) => Math.round(line.getBoundingClientRect().height)),
      ).size,
    }));
    expect(code).toEqual({ hidden: 0, lineHeights: 1 });
  });
}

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
    for (const name of ["Solutions", "2-D grid", "Growth", "More", "Keyboard shortcuts"]) {
      await widget.button(name).first().click();
      await widget.frames(4);
      expect(await violations(), name).toEqual([]);
    }
  });
}
