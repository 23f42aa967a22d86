import { call } from "./api.js";
import { byId, command, counted, line, show, table, taskRunner, verdict, working } from "./view.js";

const run = taskRunner("audit");

const COLUMNS = {
  Game: (entry) => entry.game,
  Line: (entry) => entry.line,
  Black: (entry) => entry.blackName,
  White: (entry) => entry.whiteName,
  Fault: (entry) => entry.detail,
};

function listing(title, entries, total) {
  const caption = entries.length < total ? `${title}: the first ${entries.length.toLocaleString("en")}` : title;
  const headings = Object.keys(COLUMNS).filter((heading) => entries.some(COLUMNS[heading]));
  const rows = entries.map((entry) => headings.map((heading) => COLUMNS[heading](entry)));
  return entries.length > 0 && table(caption, headings, rows);
}

async function audit(file) {
  show("findings", working(`Checking ${file.name}…`));
  try {
    const { answer, command: text } = await call("reversi/audit", file);
    show("findings",
      verdict(`${counted(answer.gameCount, "game")}, ${counted(answer.faultCount, "fault")}`),
      line(`${file.name} was read as ${answer.format}. Unfinished games: ${answer.unfinishedCount}.`),
      listing("Faults", answer.faults, answer.faultCount),
      listing("Unfinished", answer.unfinished, answer.unfinishedCount),
      command(text));
  } catch (refusal) {
    show("findings");
    throw refusal;
  }
}

function receive([file, ...others]) {
  if (others.length > 0) {
    run("file-problem", () => Promise.reject(new Error("Drop one file at a time.")));
  } else if (file) {
    run("file-problem", () => audit(file));
  }
}

byId("file").addEventListener("change", ({ target }) => {
  receive([...target.files]);
  // Otherwise choosing the same file again, once it is mended, would not count as a change.
  target.value = "";
});

// A file may land anywhere: beside the target, the browser would leave the page to open it.
const carriesFiles = (event) => event.dataTransfer.types.includes("Files");
document.addEventListener("dragover", (event) => {
  if (carriesFiles(event)) {
    event.preventDefault();
    byId("drop").classList.add("over");
  }
});
document.addEventListener("dragleave", () => byId("drop").classList.remove("over"));
document.addEventListener("drop", (event) => {
  if (carriesFiles(event)) {
    event.preventDefault();
    byId("drop").classList.remove("over");
    byId("audit").scrollIntoView();
    receive([...event.dataTransfer.files]);
  }
});
