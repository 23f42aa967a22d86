// Puts the answers about a Reversi board into words.

import { counted, element, line, verdict } from "./view.js";

const BASES = {
  record: "Follows from the moves of this game.",
  given: "Given with the board.",
  "only-mover": "Known because the other side has no move.",
  "disc-count": "Going by the disc count, which holds only if nobody passed.",
};

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

export function aboutPosition({ gameOver, winner, score, toMove, basis, passingColor, legalMoves, discs }) {
  const count = line(`Discs: black ${discs.black}, white ${discs.white}.`);
  if (gameOver) {
    const outcome = winner === "draw" ? "a draw," : `${winner} wins`;
    return [verdict(`Game over: ${outcome} ${score.black}-${score.white}`), count];
  }
  return [
    verdict(`${capitalised(toMove)} to move`),
    line(BASES[basis], passingColor && ` ${capitalised(passingColor)} has no move and passes.`),
    line(`Legal moves: ${legalMoves.join(", ")}.`),
    count,
  ];
}

export function aboutReconstruction({ reachability, moves, passCount, toMove, reason, otherSide }) {
  const other = otherSide && line(otherSide === "unreachable"
    ? "No game reaches this board with the other side to move."
    : "The other side to move is not ruled out: set the side due to search for it.");
  if (reachability === "reachable") {
    const end = toMove ? `with ${toMove} to move` : "and ends there";
    return [
      verdict("Reachable"),
      line(`A game of ${counted(moves.length / 2, "move")} and ${counted(passCount, "pass")} reaches this board ${end}.`),
      line(element("code", {}, moves)),
      other,
    ];
  }
  return reachability === "unreachable"
    ? [verdict("Unreachable"), line(reason), other]
    : [verdict("Unknown"), line("The search found neither a game nor a proof that there is none.")];
}
