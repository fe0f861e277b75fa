// Asking the server.

/** @typedef {Record<string, string | number | string[] | undefined>} Query */
/** @typedef {{from: string, to: string}} Ends */

/**
 * @typedef {object} Stats
 * @property {string[]} moves
 * @property {{letters: number, edges: number}[]} by_length
 */

/** The server understood the request, and gave a reason for not answering it. */
export class Refusal extends Error {}

/** The request was sound, but the dictionary has nothing to fit it. */
export class Unmet extends Refusal {}

/**
 * `path` with the parameters that have a value.
 * @param {string} path
 * @param {Query} query
 */
export function address(path, query) {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value ?? "")]);
  const search = String(new URLSearchParams(pairs.filter(([, value]) => value)));
  return search ? `${path}?${search.replaceAll("%2C", ",")}` : path;
}

/**
 * @template T
 * @param {string} route
 * @param {Query} query
 * @returns {Promise<T>}
 */
export async function ask(route, query = {}) {
  const response = await fetch(address(route, query)).catch(() => {
    throw new Error("the server does not answer; check that ladder serve is still running");
  });
  if (response.ok) return response.json();
  const { error } = await response.json().catch(() => ({}));
  throw new (response.status === 422 ? Unmet : Refusal)(
    error ?? `the server answered with status ${response.status}`,
  );
}

/**
 * A queue that runs tasks one after another, so that a slow reply never lands on top of a later
 * one.
 * @param {(error: Error) => void} report hears of a task that fails
 * @returns {(task: () => unknown) => void}
 */
export function inTurn(report) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (task) => {
    last = last.then(task).catch(report);
  };
}
