import { expect, test } from "./fixtures.js";

test("a bad size leaves the board where it was, with a message", async ({ open }) => {
  const widget = await open("n=6&at=20");
  for (const text of ["0", "33", "-1", "3.7", "NaN", "264", "abc"]) {
    await widget.type("Board size", text);
    await expect(widget.alert).toHaveText(`n must be a whole number from 1 to 32, not "${text}".`);
    await widget.element.evaluate((element, text) => element.setAttribute("n", text), text);
    expect(await widget.snapshot()).toMatchObject({ n: 6, step: 20 });
  }
  await widget.type("Board size", " ８ ");
  expect(await widget.snapshot()).toMatchObject({ n: 8, step: 0 });
  await expect(widget.alert).toBeEmpty();
});

test("links forgive width, case and spaces", async ({ open }) => {
  const widget = await open("n=%20８%20&at=Solution:3");
  expect((await widget.snapshot()).event).toMatchObject({ type: "solution", number: 3 });
  await expect(widget.alert).toBeEmpty();
});

test("a bad link opens what it can, and its text stays text", async ({ open }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const widget = await open(`n=5&at=solution:11&theme=${encodeURIComponent(markup)}`);
  await expect(widget.alert).toContainText('no moment "solution:11": it has 10 solutions');
  await expect(widget.alert).toContainText(markup);
  await expect(widget.element.locator("img")).toHaveCount(0);
  await widget.press("ArrowRight");
  expect(await widget.snapshot()).toMatchObject({ n: 5, step: 1 });
});

test("seek rejects a missing moment, shows why and stays put", async ({ open }) => {
  const widget = await open("at=12");
  await expect(widget.seek(94)).rejects.toThrow("its steps go from 0 to 93");
  await expect(widget.alert).toContainText("its steps go from 0 to 93");
  expect(await widget.step()).toBe(12);
});

test("a blank field changes nothing, and keys still work after a click", async ({ open }) => {
  const widget = await open("n=8&at=50&theme=x&speed=0.5");
  await widget.type("Board size", " ");
  await widget.button("Close").click();
  await widget.frames();
  await widget.press("ArrowRight");
  expect(await widget.snapshot()).toMatchObject({ n: 8, step: 51 });
  await widget.button("Larger board").click();
  await widget.press("Space");
  await expect(widget.button("Pause")).toBeVisible();
  expect((await widget.snapshot()).n).toBe(9);
});
