import { readFile } from "node:fs/promises";

/** The page's Share dialog, in English. */
export class ShareDialog {
  static async open(page, tab) {
    await page.getByRole("button", { name: "Share", exact: true }).click();
    const share = new ShareDialog(page);
    await share.node.waitFor();
    if (tab) await share.button(tab).click();
    return share;
  }

  constructor(page) {
    this.page = page;
    this.node = page.getByRole("dialog", { name: "Share" });
    this.alert = this.node.getByRole("alert");
  }

  button(name) {
    return this.node.getByRole("button", { name, exact: true });
  }

  field(name) {
    return this.node.getByRole("textbox", { name, exact: true });
  }

  choice(name) {
    return this.node.locator("fieldset").getByLabel(name, { exact: true });
  }

  async stretch(from, to) {
    await this.field("From").fill(from);
    await this.field("To").fill(to);
  }

  async download(format) {
    const arriving = this.page.waitForEvent("download");
    await this.button(`Download ${format}`).click();
    const download = await arriving;
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }
}
