// A game with all that its record says, between an audit's entry and the fields of a link.

/** @typedef {import("../api.js").Schemas["AnyGame"]} Entry */
/** @typedef {import("../state.js").Fields} Fields */

/** Before the name of a record's tag, in a link. */
const TAG = "tag.";

const OPENING_MOVES = "OpeningMoves";

/** The field that counts the imposed moves. */
export const IMPOSED = TAG + OPENING_MOVES;

/** @param {Entry} entry */
export const imposedIn = ({ tags }) => tags.find(({ name }) => name === OPENING_MOVES)?.value ?? "";

/** @type {(entry: Entry) => import("./line.js").Line} */
export const lineOfEntry = ({ start, moves }) => ({
  board: start?.board.join("") ?? "",
  turn: start?.toMove ?? "",
  moves: moves.replaceAll("pa", ""),
});

/**
 * A game opens with its repair if it is faulty, or has only a result to correct.
 * @type {(entry: Entry) => Fields}
 */
export const fieldsOfEntry = (entry) => ({
  ...lineOfEntry(entry),
  black: entry.blackName ?? "",
  white: entry.whiteName ?? "",
  result: entry.result ?? "",
  ...Object.fromEntries(entry.tags.map(({ name, value }) => [TAG + name, value])),
  ...(entry.code || (entry.moveCount === 0 && entry.result) ? { show: "repair" } : {}),
});

/**
 * The fields that say who played, and where and when.
 * @param {Fields} fields
 */
export const factsIn = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => /^(black|white|tag\.[\p{L}\d_]+)$/u.test(name)));

/** @param {Fields} fields */
export const tagsIn = (fields) =>
  Object.entries(factsIn(fields)).flatMap(([name, value]) =>
    name.startsWith(TAG) ? { name: name.slice(TAG.length), value } : [],
  );

/** @param {import("../api.js").Schemas["Score"] | null | undefined} score */
export const resultOf = (score) => (score ? `${score.black}-${score.white}` : "");
