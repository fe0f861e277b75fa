// A real `ladder serve` and a real Chromium, for the tests of one file.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { chromium } from "playwright-core";

const PATIENCE_MS = 15_000;

export const EXAMPLE = ["--words", "hot,dot,dog,lot,log"];

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const paths = folders.flatMap((at) => [join(at, "chromium"), join(at, "chromium-browser")]);
  return process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("set CHROMIUM to a browser");
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
after(() => browser.close());

/** Starts a server for the length of the test `t`. */
export async function serve(t, flags) {
  const binary = process.env.LADDER ?? assert.fail("set LADDER to the path of a ladder binary");
  const server = spawn(binary, ["serve", "--port", "0", ...flags], {
    env: { ...process.env, LADDER_INDEX: "" },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(server, "exit");
  const stop = () => server.kill() && ended;
  t.after(stop);
  for await (const url of createInterface(server.stdout)) return { url, stop };
  assert.fail(`ladder serve ${flags.join(" ")} printed no URL`);
}

/** Opens `path` in a fresh profile. The test fails on any script error or breach of the policy. */
export async function visit(t, server, path, options = {}) {
  const context = await browser.newContext({ baseURL: server.url, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    // The browser also logs each refusal by the API, which the page deals with.
    const isFault = message.type() === "error" && !message.text().startsWith("Failed to load");
    if (isFault) faults.push(message.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(path);
  return page;
}

export async function open(t, flags, path, options) {
  return visit(t, await serve(t, flags), path, options);
}

/** Waits for `read()` to give `expected`. */
export async function settles(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline && !isDeepStrictEqual(await read(), expected)) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  assert.deepEqual(await read(), expected);
}

/** Waits for the visible elements that match `selector` to hold these texts. */
export function shows(page, selector, ...texts) {
  return settles(() => page.locator(selector).filter({ visible: true }).allTextContents(), texts);
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export function hasFocus(page, selector) {
  return settles(() => page.evaluate((it) => document.activeElement.matches(it), selector), true);
}

/** Every word of `length` letters from `letters`, which makes a great many ladders. */
export function cube(letters, length) {
  if (length === 0) return [""];
  return cube(letters, length - 1).flatMap((word) => [...letters].map((letter) => word + letter));
}
