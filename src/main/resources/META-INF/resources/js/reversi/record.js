// A game with all that its record says, between an audit's entry, the fields of a link, and PGN.

/** @typedef {import("../api.js").Schemas["AnyGame"]} Entry */
/** @typedef {import("../state.js").Fields} Fields */

/** Before the name of a record's tag, in a link. */
const TAG = "tag.";

/** @type {(entry: Entry) => import("./line.js").Line} */
export const lineOfEntry = ({ start, moves }) => ({
  board: start?.board.join("") ?? "",
  turn: start?.toMove ?? "",
  moves: moves.replaceAll("pa", ""),
});

/**
 * A faulty game opens with its repair.
 * @type {(entry: Entry) => Fields}
 */
export const fieldsOfEntry = (entry) => ({
  ...lineOfEntry(entry),
  black: entry.blackName ?? "",
  white: entry.whiteName ?? "",
  result: entry.result ?? "",
  ...Object.fromEntries(entry.tags.map(({ name, value }) => [TAG + name, value])),
  ...(entry.code ? { show: "repair" } : {}),
});

/**
 * The fields that say who played, and where and when.
 * @param {Fields} fields
 */
export const factsIn = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => /^(black|white|tag\.[\p{L}\d_]+)$/u.test(name)));

/** @type {(line: import("./line.js").Line, facts: Fields, result: string) => string} */
export function pgnOf({ board, turn, moves }, { black = "", white = "", ...others }, result) {
  const tags = [
    ...Object.entries(others).map(([name, value]) => [name.slice(TAG.length), value]),
    ["Black", black],
    ["White", white],
    ["Result", result || "*"],
    ["FEN", board && `${board} ${turn.charAt(0)}`],
  ];
  const lines = tags.flatMap(([name, value]) => (value ? `[${name} "${value.replace(/["\\]/g, "\\$&")}"]\n` : []));
  return `${lines.join("")}${moves} *`;
}

/** @param {import("../api.js").Schemas["Score"] | null | undefined} score */
export const resultOf = (score) => (score ? `${score.black}-${score.white}` : "");
