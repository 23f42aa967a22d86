// Makes elements. Text only ever goes in as text.

import { isOutOfReach, mayPass } from "./api.js";
import { told } from "./state.js";
import { word } from "./words.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const SVG_TAGS = new Set(["svg", "path", "line", "rect", "circle", "text", "marker"]);

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => Element} */
export function h(tag, attributes = {}, ...children) {
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null) element.setAttribute(name, String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement & { value: string }} */ (document.getElementById(id));

/** @type {(selector: string) => NodeListOf<HTMLInputElement>} */
export const all = (selector) => document.querySelectorAll(selector);

/** @param {...Child} children */
export const p = (...children) => h("p", {}, ...children);

/** @param {...Child} children */
export const quiet = (...children) => h("p", { class: "quiet" }, ...children);

/** @param {...Child} children */
export const warning = (...children) => h("p", { class: "bad" }, ...children);

/** @param {...Child} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @type {(id: string, headings: Child[], rows: Child[][]) => Element} */
export const table = (id, headings, rows) =>
  h(
    "div",
    { class: "scrolls", tabindex: 0 },
    h(
      "table",
      { id },
      h("thead", {}, h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)))),
      h("tbody", {}, ...rows.map((cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell))))),
    ),
  );

/**
 * A button for one of the view's actions.
 * @type {(label: Child, action: string, value?: string | number, more?: Attributes) => Element}
 */
export const button = (label, action, value, more = {}) =>
  h("button", { type: "button", "data-do": action, "data-value": value, ...more }, label);

/**
 * It keeps its place and the focus, which a disabled one would lose.
 * @type {(id: string, enabled: boolean) => void}
 */
export function enable(id, enabled) {
  byId(id).setAttribute("aria-disabled", String(!enabled));
}

/**
 * What is being typed is not in the state yet, and stays.
 * @type {(control: HTMLElement & { value: string }, value: string) => void}
 */
export function setValue(control, value) {
  if (!control.dataset.typing) control.value = value;
}

/** @type {(value: string, label?: string) => Element} */
export const option = (value, label = value) => h("option", { value }, label);

/**
 * Makes an element hold these children, and leaves alone what is already right: the focus, a click under way.
 * @type {(id: string, ...children: Child[]) => void}
 */
export function show(id, ...children) {
  reconcile(byId(id), nodesOf(children));
}

/** @param {string} command */
export const folded = (command) =>
  h("details", { class: "command" }, h("summary", {}, word("command")), h("pre", {}, command));

/** @param {import("./api.js").Failure} failure */
export const messageOf = ({ problem, trouble }) =>
  problem?.detail ?? word(trouble === "offline" && !isOutOfReach() ? "back" : trouble);

/**
 * What stands in for an answer that is not there: a sign of waiting, or what went wrong and a way on.
 * @type {(reply: { failure?: import("./api.js").Failure }, waiting: string) => Element}
 */
export function absence({ failure }, waiting) {
  if (!failure) return h("p", { class: "quiet working" }, waiting);
  return warning(messageOf(failure), " ", mayPass(failure) && button(word("tryAgain"), "askAgain"));
}

/** What the last action had to say, if anything. */
export function noted() {
  const { text, bad, retry } = told() ?? {};
  return text && h("p", { class: bad ? "bad" : "quiet" }, text, retry && " ", retry && button(word("tryAgain"), retry));
}

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/**
 * A list that may be only the first of so many, and then says so.
 * @type {(items: Child[][], count: number, kind: string) => Element}
 */
export const firstOf = (items, count, kind) =>
  h(
    "ul",
    { class: "left-out", tabindex: 0 },
    ...items.map((item) => h("li", {}, ...item)),
    count > items.length && h("li", {}, `And ${counted(count - items.length, `more ${kind}`)}.`),
  );

/** @param {Child[]} children */
const nodesOf = (children) =>
  children
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));

/** @type {(parent: Element, wanted: Node[]) => void} */
function reconcile(parent, wanted) {
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) {
      parent.append(node);
    } else if (old instanceof Element && node instanceof Element && old.tagName === node.tagName) {
      for (const name of new Set([...old.getAttributeNames(), ...node.getAttributeNames()])) {
        const value = node.getAttribute(name);
        if (value === null && name !== "open") old.removeAttribute(name);
        if (value !== null && value !== old.getAttribute(name)) old.setAttribute(name, value);
      }
      reconcile(old, [...node.childNodes]);
    } else if (!old.isEqualNode(node)) {
      old.replaceWith(node);
    }
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}
