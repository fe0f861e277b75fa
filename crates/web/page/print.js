// The Print view. The URL holds the fields and the seed, so a link gives the same worksheet.

import { address, ask, inTurn, Unmet } from "./api.js";
import { counted, find, notice, offerShapes, part } from "./dom.js";

/** The width of A4, in CSS pixels. */
const PAPER_WIDTH = 794;

const form = find("options", HTMLFormElement);
const printButton = find("print", HTMLButtonElement);
const saveLink = find("save", HTMLAnchorElement);
const queue = inTurn((error) => {
  part("paper").hidden = saveLink.hidden = printButton.disabled = true;
  const reason = "no puzzle fits these choices; try other letters or steps";
  const isUnmet = error instanceof Unmet;
  part("problem").replaceChildren(notice("No worksheet", isUnmet ? reason : error.message));
});

let sheet = find("sheet", HTMLIFrameElement);
const url = new URLSearchParams(location.search);
let seed = url.get("seed") ?? anySeed();
/** The address of the worksheet on show. Quick changes queue up, and all see the same fields. */
let shown = "";

function anySeed() {
  return String(Math.floor(Math.random() * 1e6));
}

async function fillForm() {
  offerShapes(await ask("/api/stats"));
  for (const [name, value] of url) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = true;
    else if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) {
      field.value = value;
    }
  }
}

async function makeSheet() {
  if (!form.reportValidity()) return;
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  /** @type {Record<string, string>} */
  const query = { ...Object.fromEntries(fields), seed };
  const wanted = address("/print", query);
  if (wanted === shown) return;
  shown = "";
  history.replaceState(null, "", wanted);
  /** @type {{html: string, puzzles: number}} */
  const { html, puzzles } = await ask("/page/worksheet", query);

  const found = counted(puzzles, "puzzle");
  const shortfall = notice(`Only ${found}`, "no more were found; try other letters or steps");
  part("problem").replaceChildren(puzzles < Number(query.count) ? shortfall : "");
  part("paper").hidden = false;
  await showSheet(html);
  URL.revokeObjectURL(saveLink.href);
  saveLink.href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  saveLink.hidden = printButton.disabled = false;
  shown = wanted;
  part("status").textContent = `The worksheet has ${found}.`;
}

/**
 * Each sheet gets a frame of its own, since loading it into the old one would add to the history.
 * @param {string} html
 */
function showSheet(html) {
  sheet = /** @type {HTMLIFrameElement} */ (sheet.cloneNode());
  sheet.srcdoc = html;
  part("paper").replaceChildren(sheet);
  return new Promise((loaded) => sheet.addEventListener("load", loaded));
}

/** Lays the sheet out at the width of paper, and shrinks it if there is less room than that. */
function fitSheet() {
  sheet.style.width = `${PAPER_WIDTH}px`;
  sheet.style.scale = String(part("paper").clientWidth / PAPER_WIDTH);
}

form.onchange = () => queue(makeSheet);
part("shuffle").onclick = () => {
  seed = anySeed();
  queue(makeSheet);
};
printButton.onclick = () => queue(() => sheet.contentWindow?.print());
// The browser's own shortcut would print this page, with only the top of the worksheet.
window.onkeydown = (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  printButton.click();
};
new ResizeObserver(fitSheet).observe(part("paper"));
queue(fillForm);
queue(makeSheet);
