// The one box that takes any board or game.

import { ask } from "../api.js";
import { byId, messageOf, show } from "../dom.js";
import { get, update } from "../state.js";
import { fieldsOfEntry, isFromTheBoard } from "./line.js";

/** In the puzzle's input, one of these plays black and the other white. */
const RIVALS = ["oda", "yukiko"];

const STANDARD_START = `${".".repeat(27)}wb......bw${".".repeat(27)}`;

/** @param {string} text */
export function note(text, bad = false) {
  byId("pasted-note").classList.toggle("bad", bad);
  show("pasted-note", text);
}

/** Puts what is in the box on the board. Resolves to whether the box is empty now. */
export async function openPasted() {
  const text = byId("pasted").value;
  if (!text.trim()) return true;
  const reply = ask("reversi/replay", { moves: text });
  note("Reading…");
  await reply.arrived;
  const fields = reply.answer ? fieldsOf(reply.answer) : reply.failure?.problem && (await fieldsOfDamaged(text));
  if (byId("pasted").value !== text) return false;
  note(
    reply.failure
      ? messageOf(reply.failure)
      : reply.answer?.record.resultAgrees === false
        ? `The record says ${reply.answer.record.result}, which the moves do not bear out.`
        : "",
    true,
  );
  if (fields) {
    byId("pasted").value = "";
    update({ show: get("show"), time: get("time"), ...fields }, { afresh: true });
  }
  return Boolean(fields);
}

/** @param {import("../api.js").Schemas["ReplayAnswer"]} answer */
function fieldsOf(answer) {
  const { start, moves, record, next, toMove } = answer;
  const board = start.board.join("");
  const turn = isFromTheBoard(answer) ? "" : (start.toMove ?? "");
  const rivals = next && RIVALS.includes(next) ? [next, ...RIVALS.filter((name) => name !== next)] : [];
  const [black, white] = toMove === "black" ? rivals : rivals.reverse();
  return {
    ...(board === STANDARD_START && turn === "black" ? {} : { board, turn }),
    moves,
    black: record.blackName ?? black ?? "",
    white: record.whiteName ?? white ?? "",
    result: record.result ?? "",
  };
}

/**
 * One game with a fault opens as far as it goes, ready for repair.
 * @param {string} text
 */
async function fieldsOfDamaged(text) {
  const audit = ask("reversi/audit", { text });
  await audit.arrived;
  const fault = audit.answer?.gameCount === 1 ? audit.answer.faults[0] : undefined;
  return fault && /[a-h]\d/.test(fault.moves) ? fieldsOfEntry(fault) : undefined;
}
