import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, hasFocus, open, press, serve, settles, shows, visit } from "./harness.js";

const RUNGS = "#board .rung:not(.empty) .tiles";

async function play(page, ...words) {
  for (const word of words) {
    await page.getByLabel("Your next word").fill(word);
    await page.keyboard.press("Enter");
    await page.locator(RUNGS, { hasText: word }).waitFor();
  }
}

test("a game is played to the end, with undo, hints and a reload", async (t) => {
  const page = await open(t, EXAMPLE, "/play?from=hit&to=cog");
  await play(page, "hot", "dot");
  await press(page, "Undo");
  await shows(page, RUNGS, "hit", "hot", "cog");
  await play(page, "lot", "dot");

  await press(page, "Hint");
  await shows(page, "#feedback", "change letter 3, the “t”\n2 steps to go");
  await shows(page, ".hinted", "t");
  await page.reload();
  await shows(page, RUNGS, "hit", "hot", "lot", "dot", "cog");
  await press(page, "Reveal");
  await shows(page, "#feedback", "play dog\n2 steps to go");

  await play(page, "dog");
  await shows(page, "#score", "1 over par");
  await shows(page, "#score-detail", "You took 5 steps, with 2 hints. Par is 4.");
  await shows(page, "#best .tiles", "hit", "hot", "dot", "dog", "cog");
  await hasFocus(page, "#score");
  await page.reload();
  await shows(page, "#score", "1 over par");

  await press(page, "Play again");
  await shows(page, RUNGS, "hit", "cog");
  await play(page, "hot", "lot", "log");
  await shows(page, "#score", "Right on par!");
});

test("a guess is checked as it is typed, and a refused one is not played", async (t) => {
  const page = await open(t, EXAMPLE, "/play?from=hit&to=cog");
  for (const [typed, feedback] of [
    ["hat", "hat is not in the dictionary"],
    ["ho", ""],
    ["HOT", "hot is a good step"],
    ["hit", "hit is already on your ladder"],
    ["dog", "hit to dog changes 3 letters"],
  ]) {
    await page.getByLabel("Your next word").fill(typed);
    await settles(() => page.locator("#feedback").textContent(), feedback);
  }
  await page.keyboard.press("Enter");
  await play(page, "hot");
  await shows(page, RUNGS, "hit", "hot", "cog");
});

test("a hint at a dead end says to undo", async (t) => {
  const page = await open(t, ["--words", "hot,dot,dog,hat"], "/play?from=hot&to=dog");
  await play(page, "hat");
  await press(page, "Hint");
  await shows(page, "#feedback", "a dead end: undo a step");
});

test("today's puzzle is seeded by the player's date", async (t) => {
  const server = await serve(t, []);
  const { from, to } = await (await fetch(`${server.url}api/puzzle?seed=20300302`)).json();
  const page = await visit(t, server, "/", { timezoneId: "Pacific/Auckland" });
  await page.clock.setFixedTime(new Date("2030-03-01T20:00:00Z"));
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await shows(page, "h1", "Today’s puzzle");
  await shows(page, RUNGS, from, to);
});

test("a new puzzle has the size asked for, and its link gives it to a friend", async (t) => {
  const server = await serve(t, []);
  const page = await visit(t, server, "/play?from=cold&to=warm");
  await play(page, "cord");
  await page.getByLabel("Letters").selectOption("5");
  await page.getByLabel("Steps").selectOption("7");
  await press(page, "New puzzle");
  await shows(page, "#tally", "0 steps · par 7");
  await settles(() => page.getByLabel("A link to this puzzle").inputValue(), page.url());
  const ends = await page.locator(RUNGS).allTextContents();
  assert.match(ends.join(), /^\w{5},\w{5}$/);
  await shows(await visit(t, server, page.url()), RUNGS, ...ends);

  await page.goBack();
  await shows(page, RUNGS, "cold", "cord", "warm");
});

test("a puzzle that cannot be had says why", async (t) => {
  const page = await open(t, EXAMPLE, "/play?from=hot&to=zzz");
  await shows(page, ".notice", "Cannot play this: no word in the dictionary is one step from zzz.");
  await page.getByLabel("Steps").selectOption("9");
  await press(page, "New puzzle");
  await shows(page, ".notice strong", "No such puzzle:");
});
