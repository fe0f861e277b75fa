// The Play view. The URL holds the puzzle, the browser keeps the moves, and the server referees.

import { address, ask, inTurn, Refusal, Unmet } from "./api.js";
import { drawBoard, pointOut } from "./board.js";
import { counted, find, notice, offerShapes, part } from "./dom.js";
import { gameFor, save, savedGames } from "./saved-games.js";

/** @typedef {import("./saved-games.js").Game} Game */
/** @typedef {{word: string, refusal: string | null, unfinished: boolean}} Verdict */

/** @type {Record<string, string>} */
const MOVES = {
  change: "change one letter",
  "add-remove": "add or remove a letter",
  anagram: "rearrange the letters",
};

const guess = find("guess", HTMLInputElement);
const link = find("link", HTMLInputElement);
const queue = inTurn((error) => complain("Cannot play this", error.message));

/** @type {Game} */
let game;
/** @type {import("./board.js").Board} */
let board;

/** The player's own date, as in 20240131. */
function today() {
  const now = new Date();
  return now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate();
}

/** @returns {Promise<Game>} */
async function todaysGame() {
  return { ...gameFor(await ask("/api/puzzle", { seed: today() })), day: today() };
}

/** The game in the URL, or else the one that was left half played, or else today's. */
async function load() {
  const url = new URLSearchParams(location.search);
  const [from, to] = [url.get("from"), url.get("to")];
  const [latest] = savedGames();
  const isHalfPlayed = latest?.played.length > 0 && latest.played.at(-1) !== latest.to;
  part("game").hidden = part("best").hidden = part("share").hidden = true;
  if (from && to) await start(gameFor({ from, to }));
  else if (isHalfPlayed) await start(latest).catch(async () => start(await todaysGame()));
  else await start(await todaysGame());
  history.replaceState(null, "", link.value);
}

/** @param {Game} next */
async function start(next) {
  await update(next);
  const title = game.day === today() ? "Today’s puzzle" : "Climb the ladder";
  part("title").textContent = title;
  document.title = `${game.from} to ${game.to} · Play · ladder`;
  link.value = location.origin + address("/play", { from: game.from, to: game.to });
  part("share").hidden = false;
  part("copied").textContent = guess.value = "";
  if (game.revealed > 0) await showHint();
}

/** @param {Game} next */
async function switchTo(next) {
  await start(next);
  if (link.value !== location.href) history.pushState(null, "", link.value);
  focusGame();
}

/**
 * Makes `next` the game, as far as the server finds it legal.
 * @param {Game} next
 */
async function update(next) {
  board = await ask("/page/game", position(next));
  const [from, ...played] = board.ladder.map((word) => word.join(""));
  game = { ...next, from, to: board.goal.join(""), played };
  save(game);
  drawBoard(board, game.hints);
  part("problem").replaceChildren();
  part("hint").textContent = "Hint";
  say("", "");
}

/** @param {Game} game */
function position({ from, to, played }) {
  return { from, to, played };
}

/**
 * @param {string} word
 * @returns {Promise<Verdict>}
 */
async function judge(word) {
  try {
    return await ask("/page/guess", { ...position(game), word });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { word, refusal: error.message, unfinished: false };
  }
}

/** @param {string} typed */
async function checkTyping(typed) {
  if (typed !== guess.value) return;
  const verdict = typed.trim() ? await judge(typed) : null;
  if (!verdict || verdict.unfinished) await (game.revealed > 0 ? showHint() : say("", ""));
  else if (verdict.refusal) say("refused", verdict.refusal);
  else say("fine", `${verdict.word} is a good step`);
}

/** @param {string} typed */
async function play(typed) {
  if (board.best) return;
  const { word, refusal } = await judge(typed);
  if (refusal) return say("refused", refusal);
  await update({ ...game, played: [...game.played, word], revealed: 0 });
  if (guess.value === typed) guess.value = "";
  say("fine", `${word} added`);
  focusGame();
}

async function undo() {
  const word = game.played.at(-1);
  if (!word) return;
  await update({ ...game, played: game.played.slice(0, -1), revealed: 0 });
  guess.value = "";
  say("", `${word} taken back`);
}

/** The first hint at a word gives the place of the change, and the second the word. */
async function takeHint() {
  const revealed = Math.min(game.revealed + 1, 2);
  if (await showHint(revealed)) {
    game = { ...game, revealed, hints: game.hints + revealed - game.revealed };
    save(game);
  }
  guess.focus();
}

/** @returns {Promise<boolean>} whether there was a hint to show */
async function showHint(revealed = game.revealed) {
  /** @type {{next: string[], steps: number} | null} */
  const hint = await ask("/page/hint", position(game));
  if (!hint) {
    say("hint", "a dead end: undo a step");
    return false;
  }
  const place = pointOut(board.ladder[board.ladder.length - 1], hint.next);
  const advice = revealed === 1 ? place : `play ${hint.next.join("")}`;
  say("hint", `${advice}\n${counted(hint.steps, "step")} to go`);
  part("hint").textContent = "Reveal";
  return true;
}

async function newPuzzle() {
  const [letters, steps] = ["letters", "steps"].map((id) => find(id, HTMLSelectElement).value);
  try {
    await switchTo(gameFor(await ask("/api/puzzle", { letters, steps })));
  } catch (error) {
    if (!(error instanceof Unmet)) throw error;
    complain("No such puzzle", "none was found of that size; try other letters or steps");
  }
}

async function copyLink() {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    part("copied").textContent = "Copied";
  } catch {
    // Browsers keep the clipboard from a page on plain HTTP, unless it is on this machine.
    part("copied").textContent = "Selected for you to copy";
  }
}

/**
 * @param {"" | "fine" | "refused" | "hint"} kind
 * @param {string} text
 */
function say(kind, text) {
  const feedback = part("feedback");
  // Setting the same text again would have it read out again.
  if (feedback.textContent !== text) feedback.textContent = text;
  feedback.dataset.kind = kind;
  guess.ariaInvalid = String(kind === "refused");
}

/**
 * @param {string} title
 * @param {string} reason
 */
function complain(title, reason) {
  part("problem").replaceChildren(notice(title, reason));
  part("problem").scrollIntoView({ block: "nearest" });
}

function focusGame() {
  (board.best ? part("score") : guess).focus();
}

async function describeDictionary() {
  /** @type {import("./api.js").Stats} */
  const stats = await ask("/api/stats");
  const moves = new Intl.ListFormat("en", { type: "disjunction" });
  const step = moves.format(stats.moves.map((name) => MOVES[name]));
  part("rules").textContent =
    `At each step, ${step} to make a new word. Par is the fewest steps possible.`;
  offerShapes(stats);
}

guess.oninput = () => {
  const typed = guess.value;
  queue(() => checkTyping(typed));
};
part("guess-form").onsubmit = (event) => {
  event.preventDefault();
  const typed = guess.value;
  if (typed.trim()) queue(() => play(typed));
  guess.focus();
};
part("new-game").onsubmit = (event) => {
  event.preventDefault();
  queue(newPuzzle);
};
part("undo").onclick = () => queue(undo);
part("hint").onclick = () => queue(takeHint);
part("again").onclick = () => queue(() => switchTo({ ...game, played: [], hints: 0, revealed: 0 }));
part("today").onclick = () => queue(async () => switchTo(await todaysGame()));
part("copy").onclick = copyLink;
window.onpopstate = () => queue(load);
queue(describeDictionary);
queue(load);
