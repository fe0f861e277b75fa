import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { EXAMPLE, open, press, settles, shows } from "./harness.js";

function onSheet(page, selector) {
  const read = (frame, it) =>
    [...frame.contentDocument.querySelectorAll(it)].map((element) => element.textContent);
  return page.locator("#sheet").evaluate(read, selector);
}

test("the fields give a worksheet that prints, saves and survives a reload", async (t) => {
  const page = await open(t, [], "/print");
  await shows(page, "#status", "The worksheet has 8 puzzles.");
  const visits = await page.evaluate(() => history.length);
  await page.getByLabel("Title").fill("Año 4");
  await page.getByLabel("Letters").selectOption("3");
  await page.getByLabel("Steps").selectOption("3");
  await page.getByLabel("Puzzles").fill("2");
  await page.keyboard.press("Tab");
  await shows(page, "#status", "The worksheet has 2 puzzles.");
  assert.deepEqual(await onSheet(page, "h1"), ["Año 4"]);
  assert.equal(await page.evaluate(() => history.length), visits);
  const answers = await onSheet(page, ".key li bdi");
  assert.equal(answers.filter((answer) => /^\w{3}(\W+\w{3}){3}$/.test(answer)).length, 2);

  await page.reload();
  await shows(page, "#status", "The worksheet has 2 puzzles.");
  assert.deepEqual(await onSheet(page, ".key li bdi"), answers);
  const key = page.frameLocator("#sheet").locator(".key");
  assert.equal(await key.evaluate((it) => getComputedStyle(it).breakBefore), "page");

  await page.locator("#sheet").evaluate((frame) => {
    frame.contentWindow.print = () => Object.assign(window, { printed: true });
  });
  await press(page, "Print");
  await settles(() => page.evaluate(() => window.printed), true);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Save as a file").click(),
  ]);
  assert.ok((await readFile(await download.path(), "utf8")).includes(answers[0]));
});

test("too few puzzles, or none, are reported", async (t) => {
  const page = await open(t, EXAMPLE, "/print?steps=2");
  await shows(page, ".notice strong", "Only 4 puzzles:");
  await page.getByLabel("Steps").selectOption("9");
  await shows(page, ".notice strong", "No worksheet:");
  assert.ok(await page.getByRole("button", { name: "Print" }).isDisabled());
});
