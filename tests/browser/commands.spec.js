// Commands, settings and jumps that meet each other.

import { expect, test } from "./fixtures.js";
import { ShareDialog } from "./share-dialog.js";

test("a command wins over the settings before it, also just after insertion", async ({
  host,
  page,
}) => {
  await host("<n-queens></n-queens>");
  const outcomes = await page.evaluate(async () => {
    const outcomes = [];
    for (const isFresh of [false, true]) {
      for (const command of ["seek", "step", "play"]) {
        document.body.innerHTML = "<n-queens n=8 to=100 speed=0.001></n-queens>";
        const element = document.querySelector("n-queens");
        if (!isFresh) await element.ready;
        element.n = 6;
        await element[command](50);
        await element.ready;
        for (const _ of [1, 2, 3, 4]) await new Promise(requestAnimationFrame);
        outcomes.push(`${element.snapshot().step} ${element.playing}`);
      }
    }
    return outcomes;
  });
  expect(outcomes).toEqual([1, 2].flatMap(() => ["50 false", "1 false", "1 true"]));
});

for (const link of ["to=path:29&autoplay", "from=path:29"]) {
  test(`a far end of the range shows progress and can be cancelled: ${link}`, async ({
    page,
    site,
    widget,
  }) => {
    await page.goto(`${site}#n=30&${link}`);
    await expect(page.getByRole("progressbar")).toBeVisible();
    await widget.button("Cancel").click();
    await widget.ready();
    await widget.rest();
    await expect(page.getByRole("progressbar")).toBeHidden();
    expect(await widget.step()).toBe(0);
  });
}

test("a path of given queens alone is the start", async ({ open }) => {
  const widget = await open("n=30&given=0,1&at=path:1");
  expect(await widget.step()).toBe(0);
  await expect(widget.alert).toBeEmpty();
});

test("a seek rejects if the element is not on a page", async ({ host, page }) => {
  await host("<n-queens></n-queens>");
  const outcomes = await page.evaluate(() => {
    const [loose, far] = [4, 30].map((n) =>
      Object.assign(document.createElement("n-queens"), { n }),
    );
    document.body.append(far);
    const seeks = [loose.seek(3), far.seek("end")];
    far.remove();
    return Promise.allSettled(seeks).then((all) => all.map(({ status }) => status));
  });
  expect(outcomes).toEqual(["rejected", "rejected"]);
});

test("removed during a jump, it comes back where it was before the jump", async ({ host }) => {
  const widget = await host('<n-queens n="30" at="5"></n-queens>');
  await widget.seek(77);
  await widget.element.evaluate(async (element) => {
    const jump = element.seek("end");
    element.remove();
    await jump.catch(() => {});
    document.body.append(element);
  });
  await widget.expectStep(77);
});

test("taking autoplay away stops it", async ({ host }) => {
  const widget = await host('<n-queens n="12" autoplay controls="none"></n-queens>');
  await expect(widget.element).toHaveJSProperty("playing", true);
  await widget.set({ autoplay: false });
  await expect(widget.element).toHaveJSProperty("playing", false);
});

test("start means from, in a seek as in at", async ({ host }) => {
  const widget = await host('<n-queens from="7" at="20"></n-queens>');
  expect((await widget.seek("start")).step).toBe(7);
  expect((await widget.seek(0)).step).toBe(0);
});

test("a count and a jump each have their own Cancel", async ({ open }) => {
  const widget = await open("n=20");
  await widget.holdWorkers();
  await widget.button("Count exactly").click();
  await widget.press("End");
  await expect(widget.element.locator(".caption .progress")).toBeVisible();
  await widget.element.locator(".counters").getByRole("button", { name: "Cancel" }).click();
  await expect(widget.button("Count exactly")).toBeVisible();
  await expect(widget.element.locator(".caption .progress")).toBeVisible();
});

test("Share during a far jump says that it stopped it, and the address follows", async ({
  page,
  site,
}) => {
  await page.goto(`${site}#n=30&at=end`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  const share = await ShareDialog.open(page);
  await expect(share.node).toContainText(/jump/i);
  await expect(page).not.toHaveURL(/at=end/);
  await expect(share.field("Link to this moment")).toHaveValue(page.url());
});

test("refused squares are in neither the settings, the link nor an export", async ({
  open,
  page,
}) => {
  const widget = await open("n=4&given=1,1+1,3");
  await expect(widget.element).toHaveJSProperty("given", []);
  await widget.set({ undo: "none" });
  expect((await widget.seek("end")).step).toBe(23);
  const share = await ShareDialog.open(page);
  await expect(share.field("Link to this moment")).not.toHaveValue(/given/);
  await share.button("Events").click();
  expect((await share.download("CSV")).name).toBe("n-queens-4-steps-0-23.csv");
});

test("a throw costs one frame", async ({ host, page }) => {
  const widget = await host('<n-queens n="12" speed="30" autoplay></n-queens>');
  const thrown = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const { prototype } = CanvasRenderingContext2D;
        const { clearRect } = prototype;
        prototype.clearRect = () => {
          prototype.clearRect = clearRect;
          throw new Error("once");
        };
        addEventListener("error", (event) => {
          event.preventDefault();
          resolve(event.error.message);
        });
      }),
  );
  expect(thrown).toBe("once");
  const picture = () => widget.board.evaluate((canvas) => canvas.toDataURL());
  const after = await picture();
  await expect.poll(picture).not.toBe(after);
});

test("a command that is given while the element is being moved is carried out", async ({
  host,
}) => {
  const widget = await host("<n-queens></n-queens>");
  const steps = await widget.element.evaluate(async (element) => {
    element.remove();
    const seeking = element.seek(20);
    document.body.append(element);
    const { step } = await seeking;
    element.remove();
    element.step();
    document.body.append(element);
    return [step, element.snapshot().step];
  });
  expect(steps).toEqual([20, 21]);
});

test("an early seek that is refused leaves the jump to `at` alone", async ({ host, page }) => {
  const widget = await host("<n-queens></n-queens>");
  await page.evaluate(() => {
    document.body.innerHTML = '<n-queens n="13" at="solution:70000"></n-queens>';
    return document
      .querySelector("n-queens")
      .seek("solution:0")
      .catch(() => {});
  });
  await expect.poll(async () => (await widget.snapshot()).solutions).toBe(70_000);
});

test("the viewer can edit a puzzle whose link had squares that were refused", async ({ open }) => {
  const widget = await open("given=1,1+1,3&edit=blocked");
  await widget.pick(0, 1);
  await expect(widget.element).toHaveJSProperty("blocked", [[0, 1]]);
  await expect(widget.alert).toBeEmpty();
});
