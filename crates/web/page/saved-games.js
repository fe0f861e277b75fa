// The games in progress, kept in the browser so that a reload loses nothing.

const KEY = "ladder.games";
const MOST_GAMES = 50;

/**
 * @typedef {object} Game
 * @property {string} from
 * @property {string} to
 * @property {string[]} played the words after `from`
 * @property {number} hints how many were taken in all
 * @property {number} revealed how many were taken at the current word
 * @property {number} [day] the date, if it was a day's puzzle
 */

/**
 * The latest first.
 * @returns {Game[]}
 */
export function savedGames() {
  try {
    /** @type {Game[]} */
    const games = JSON.parse(localStorage.getItem(KEY) ?? "[]");
    return games.filter((game) => Array.isArray(game.played));
  } catch {
    return [];
  }
}

/**
 * The saved game for these ends, or a fresh one.
 * @param {import("./api.js").Ends} ends
 * @returns {Game}
 */
export function gameFor({ from, to }) {
  const saved = savedGames().find((game) => game.from === from && game.to === to);
  return saved ?? { from, to, played: [], hints: 0, revealed: 0 };
}

/** @param {Game} game */
export function save(game) {
  const others = savedGames().filter(({ from, to }) => from !== game.from || to !== game.to);
  try {
    localStorage.setItem(KEY, JSON.stringify([game, ...others].slice(0, MOST_GAMES)));
  } catch {
    // Storage is full or turned off. The game can still be played.
  }
}
