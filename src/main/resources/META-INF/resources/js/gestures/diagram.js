// Who beats whom: the gestures in a ring, with an arrow from each winner to each loser.

import { h } from "../dom.js";
import { word } from "../words.js";

/** With more gestures than this, all the arrows would be a grey disc. */
const MOST_IN_FULL = 9;
const MOST_LABELLED = 25;
const RADIUS = 130;

/** @type {(rules: import("../api.js").Schemas["RulesAnswer"], round?: import("./match.js").Round) => Element} */
export function diagram({ gestures, rules }, round) {
  /** @type {(name: string, radius: number) => [number, number]} */
  const placeOf = (name, radius) => {
    const angle = (2 * Math.PI * gestures.indexOf(name)) / gestures.length;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  };
  const full = gestures.length <= MOST_IN_FULL;
  const focus = round?.player1 ?? gestures[0];
  const arrows = rules
    .filter(({ winner, loser }) => full || winner === focus || loser === focus)
    .map(({ winner, loser, rule }) => {
      const [x1, y1] = placeOf(winner, RADIUS);
      const [x, y] = placeOf(loser, RADIUS);
      const short = 1 - 16 / Math.max(17, Math.hypot(x - x1, y - y1));
      return h("line", {
        x1,
        y1,
        x2: x1 + (x - x1) * short,
        y2: y1 + (y - y1) * short,
        "marker-end": "url(#head)",
        class: rule === round?.rule ? "decisive" : null,
      });
    });
  const marks = gestures.flatMap((name) => {
    const [cx, cy] = placeOf(name, RADIUS);
    const [x, y] = placeOf(name, RADIUS + 26);
    const labelled = gestures.length <= MOST_LABELLED || name === focus || name === round?.player2;
    return [
      h("circle", { cx, cy, r: full ? 6 : 3 }),
      labelled && h("text", { x: x * 1.12, y }, name.length > 11 ? `${name.slice(0, 10)}…` : name),
    ];
  });
  const head = h(
    "marker",
    {
      id: "head",
      viewBox: "0 0 10 10",
      refX: 6,
      refY: 5,
      markerWidth: 13,
      markerHeight: 13,
      markerUnits: "userSpaceOnUse",
      orient: "auto",
    },
    h("path", { d: "M0 1L10 5L0 9z" }),
  );
  return h(
    "div",
    {},
    h("h2", {}, word("whoBeatsWhom")),
    h(
      "svg",
      { viewBox: "-225 -175 450 350", role: "img", "aria-label": word("whoBeatsWhom") },
      head,
      ...arrows,
      ...marks,
    ),
    h("small", {}, word("arrows"), !full && ` ${word("someArrows")}`),
    h("details", {}, h("summary", {}, word("allRules")), h("p", {}, `${rules.map(({ rule }) => rule).join("; ")}.`)),
  );
}
