// The Solve view. The URL holds the question, and everything shown follows from it.

import { address, ask, inTurn } from "./api.js";
import { drawDiagram } from "./diagram.js";
import { counted, find, make, notice, part } from "./dom.js";
import { drawLadder } from "./ladder.js";

/** @typedef {{from: string, to: string, avoid: string[]}} Question */

/**
 * @typedef {object} Solution
 * @property {string} from
 * @property {string} to
 * @property {string[]} ladder
 * @property {string[][]} tiles
 * @property {string} count
 * @property {string} [reason]
 * @property {{word: string, near: string[]}[]} unlisted
 * @property {import("./diagram.js").Picture | null} picture
 */

const fields = { from: find("from", HTMLInputElement), to: find("to", HTMLInputElement) };
const queue = inTurn((error) => showNothing("Cannot solve this", error.message));

/** @type {Question} */
let question = { from: "", to: "", avoid: [] };

/** @param {Partial<Question>} changes */
function go(changes) {
  const url = address("/", { ...question, ...changes });
  if (url !== location.pathname + location.search) history.pushState(null, "", url);
  queue(load);
}

async function load() {
  const url = new URLSearchParams(location.search);
  const [from, to, avoid] = ["from", "to", "avoid"].map((name) => url.get(name) ?? "");
  const ends = from || to ? { from, to } : await example();
  question = { from: ends.from, to: ends.to, avoid: avoid.split(",").filter(Boolean) };
  [fields.from.value, fields.to.value] = [question.from, question.to];

  const focused = document.activeElement;
  showBarred();
  if (question.from && question.to) {
    show(await ask("/page/solve", question));
  } else {
    part("solution").hidden = true;
    part("notes").replaceChildren();
  }
  // The button that was pressed may be gone, and the keyboard must not lose its place.
  if (focused && !(focused instanceof HTMLElement && focused.checkVisibility())) {
    const lastBarred = document.querySelector("#barred-words li:last-child button");
    (lastBarred instanceof HTMLElement ? lastBarred : part("steps")).focus({ preventScroll: true });
  }
}

/**
 * A pair to open with, so that the page shows what it does.
 * @returns {Promise<import("./api.js").Ends>}
 */
async function example() {
  const classic = { from: "cold", to: "warm" };
  /** @type {{length: number}} */
  const { length } = await ask("/api/solve", { ...classic, strict: "true" });
  return length > 0 ? classic : ask("/api/puzzle", { seed: 1 }).catch(() => ({ from: "", to: "" }));
}

/** @param {string} word */
function bar(word) {
  go({ avoid: [...new Set(question.avoid).add(word)] });
}

function showBarred() {
  const items = question.avoid.map((word) => {
    const onclick = () => go({ avoid: question.avoid.filter((other) => other !== word) });
    const label = `Allow ${word} again`;
    const properties = { className: "chip", ariaLabel: label, title: label, onclick };
    return make("li", {}, make("button", properties, make("s", { dir: "auto" }, word)));
  });
  part("barred-words").replaceChildren(...items);
  part("barred").hidden = items.length === 0;
}

/** @param {Solution} solution */
function show(solution) {
  const { from, to, ladder, reason } = solution;
  document.title = `${from} to ${to} · ladder`;
  if (reason) {
    showNothing("No ladder", reason);
  } else {
    const steps = counted(ladder.length - 1, "step");
    const count = counted(BigInt(solution.count), "shortest ladder");
    part("steps").textContent = steps;
    part("count").textContent = count;
    part("status").textContent = `${steps}: ${ladder.join(", ")}. ${count}.`;
    part("notes").replaceChildren();
    part("solution").hidden = false;
    part("how-to-bar").hidden = part("play-this").hidden = ladder.length < 3;
    part("play-this").setAttribute("href", address("/play", { from, to }));
    drawLadder(part("ladder"), solution.tiles, bar);
    showPicture(solution);
  }
  part("notes").append(...solution.unlisted.map((end) => unlistedNote(end, solution)));
}

/** @param {Solution} solution */
function showPicture({ picture, ladder }) {
  part("diagram").hidden = part("legend").hidden = !picture;
  part("trimmed").hidden = picture !== null && picture.words.length === picture.total;
  part("trimmed").textContent = picture
    ? `Trimmed to fit: this shows ${picture.words.length} of their ${counted(picture.total, "word")}.`
    : "These ladders have too many words to draw.";
  if (picture) drawDiagram(part("diagram"), picture, ladder, bar);
  part("rare-key").hidden = !part("diagram").querySelector(".node.rare");
}

/**
 * @param {string} title
 * @param {string} reason
 */
function showNothing(title, reason) {
  part("solution").hidden = true;
  part("notes").replaceChildren(notice(title, reason));
  part("status").textContent = part("notes").textContent;
}

/**
 * @param {Solution["unlisted"][number]} end
 * @param {Solution} solution
 */
function unlistedNote({ word, near }, { from }) {
  const note = make(
    "p",
    { className: "aside" },
    make("bdi", {}, word),
    " is not in the dictionary.",
  );
  const choices = near.map((other) => {
    const onclick = () => go({ [word === from ? "from" : "to"]: other });
    return make("button", { className: "link", onclick }, other);
  });
  if (near.length > 0) note.append(" Near words:", ...choices.flatMap((choice) => [" ", choice]));
  return note;
}

part("question").onsubmit = (event) => {
  event.preventDefault();
  const [from, to] = [fields.from.value.trim(), fields.to.value.trim()];
  const isSame = from === question.from && to === question.to;
  go({ from, to, avoid: isSame ? question.avoid : [] });
};
part("swap").onclick = () => go({ from: fields.to.value.trim(), to: fields.from.value.trim() });
part("allow-all").onclick = () => go({ avoid: [] });
window.onpopstate = () => queue(load);
queue(load);
