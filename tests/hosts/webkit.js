// Playwright drives only its own build of WebKit, so this speaks WebDriver to the installed one.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

/** WebDriver's codes for keys that are not characters. */
export const KEYS = { control: "\uE009", left: "\uE012", right: "\uE014" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a virtual screen and the driver on it. */
export async function startDriver() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1440x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  // These keep it off the user's own desktop, and its clipboard.
  const env = {
    ...process.env,
    DISPLAY: `:${Number(String(display))}`,
    GDK_BACKEND: "x11",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
  };
  const driver = spawn(process.env.WEBKIT_DRIVER, [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => {
    for (const child of [driver, screen]) child.kill();
  };
  process.once("exit", stop);
  const address = `http://127.0.0.1:${port}`;
  await expect(() => request("GET", `${address}/status`)).toPass({ timeout: 30_000 });
  return { address, stop };
}

async function request(method, address, body) {
  const response = await fetch(address, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** One window of WebKitGTK's MiniBrowser. Its clicks and keys count as a user's. */
export class WebKit {
  static async launch(driver) {
    const { sessionId } = await request("POST", `${driver.address}/session`, { capabilities: {} });
    const webkit = new WebKit(`${driver.address}/session/${sessionId}`);
    await webkit.#post("window/rect", { width: 1366, height: 900 });
    return webkit;
  }

  #session;

  constructor(session) {
    this.#session = session;
  }

  #post(command, body) {
    return request("POST", `${this.#session}/${command}`, body);
  }

  goto(url) {
    return this.#post("url", { url });
  }

  /** Runs a function in the page, and awaits its result. */
  evaluate(script, ...args) {
    return this.#post("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Clicks the middle of the element that `locate` returns in the page. */
  async click(locate, ...args) {
    await expect.poll(() => this.evaluate(`(...all) => !!(${locate})(...all)`, ...args)).toBe(true);
    const origin = await this.evaluate(locate, ...args);
    const actions = [
      { type: "pointerMove", origin, x: 0, y: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.#post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Presses keys together. */
  press(...keys) {
    const actions = [
      ...keys.map((value) => ({ type: "keyDown", value })),
      ...keys.toReversed().map((value) => ({ type: "keyUp", value })),
    ];
    return this.#post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async screenshot(path) {
    writeFileSync(path, await request("GET", `${this.#session}/screenshot`), "base64");
  }

  close() {
    return request("DELETE", this.#session);
  }
}
