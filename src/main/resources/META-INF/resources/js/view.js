// The pieces that results are made of. Text only ever enters the page as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children.filter(Boolean));
  return made;
}

export const line = (...parts) => element("p", {}, ...parts);
export const verdict = (text) => element("p", { class: "verdict" }, text);
export const working = (text) => element("p", { class: "working" }, text);
export const counted = (count, noun) => `${count.toLocaleString("en")} ${count === 1 ? noun : noun.replace(/s$/, "se") + "s"}`;

export const command = (text) =>
  element("details", { class: "command", open: "", "aria-live": "off" },
    element("summary", {}, "The same with curl"),
    element("pre", { tabindex: 0 }, text));

export function table(caption, headings, rows) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, String(cell ?? ""))));
  return element("div", { class: "table", tabindex: 0, "aria-live": "off" },
    element("table", {},
      element("caption", {}, caption),
      element("thead", {}, row("th", headings)),
      element("tbody", {}, ...rows.map((cells) => row("td", cells)))));
}

export const show = (id, ...parts) => byId(id).replaceChildren(...parts.filter(Boolean));

/**
 * Makes a function that runs a section's tasks one after another, so that answers never overtake each other.
 * It takes the id of the place for the task's error, and the task.
 */
export function taskRunner(sectionId) {
  const section = byId(sectionId);
  let queue = Promise.resolve();
  let waiting = 0;
  return (problemId, task) => {
    section.dataset.waiting = ++waiting;
    queue = queue
      .then(() => section.querySelectorAll(".problem").forEach((problem) => problem.replaceChildren()))
      .then(task)
      .catch((error) => show(problemId, error.message))
      .finally(() => (section.dataset.waiting = --waiting));
  };
}
