// Building the page. Text always goes in as text, and never as markup.

const MOST_STEPS = 12;

/**
 * The element with this id, which must be of this kind.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${kind.name} called ${id}`);
}

/** @param {string} id */
export function part(id) {
  return find(id, HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Text for screen readers alone.
 * @param {string} text
 */
export function spoken(text) {
  return make("span", { className: "spoken" }, text);
}

/**
 * @param {string} title
 * @param {string} reason a clause, as the server words it
 */
export function notice(title, reason) {
  const [heading, text] = [make("strong", {}, `${title}:`), `${reason}.`];
  return make("p", { className: "notice" }, heading, " ", text);
}

/**
 * `1 step`, `1,024 steps`.
 * @param {number | bigint} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${Number(number) === 1 ? "" : "s"}`;
}

/**
 * Fills the Letters and Steps menus. Only lengths that have ladders are offered.
 * @param {import("./api.js").Stats} stats
 */
export function offerShapes(stats) {
  const mixes = stats.moves.includes("add-remove");
  const lengths = stats.by_length.filter(({ edges }) => mixes || edges > 1);
  const menus = {
    letters: lengths.map(({ letters }) => letters),
    steps: Array.from({ length: MOST_STEPS - 1 }, (_, at) => at + 2),
  };
  for (const [id, numbers] of Object.entries(menus)) {
    const options = numbers.map((number) => new Option(String(number)));
    part(id).replaceChildren(new Option("Auto", ""), ...options);
  }
}
