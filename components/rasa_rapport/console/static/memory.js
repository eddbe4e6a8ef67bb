// The cases that the bot can answer with.

import { call, download } from "./api.js";
import { button, choice, counted, dialog, emptyState, field, h, heading, notify, reporting, said, table, tag } from "./dom.js";
import { listing, uploadButton } from "./listing.js";

const FILE_TYPES = ".xlsx,.csv,.tsv,.yml,.yaml,.jsonl,.qna,.txt";

export function memoryPage() {
  const list = listing({
    name: "cases",
    searchHint: "Search questions and answers",
    render: (cases) => h("div.cases", {}, table(["Question", "Answer", "Source", "Uses", "Actions"], cases.map(row))),
    empty: () => emptyState("The memory is empty", "Add an answer, or upload a spreadsheet with a question and an answer column."),
  });

  function done(message) {
    notify(message);
    list.reload();
  }

  const row = (each) => [
    [said(each.prompt), each.after && h("small", {}, "after “", said(each.after), "”")],
    h("span.clamped", {}, said(each.answer)),
    [each.is_live && tag("live", "memory"), h("small", {}, said(each.source))],
    [each.uses.toLocaleString(), each.rating !== 0 && h("small", {}, `${each.rating > 0 ? "+" : ""}${each.rating} thumbs`)],
    h(
      "div.actions",
      {},
      button("Edit", () => edit(each), { class: "link", "aria-label": `Edit ${each.prompt}` }),
      button("Remove", () => remove(each), { class: "link danger", "aria-label": `Remove ${each.prompt}` }),
    ),
  ];

  const texts = ({ prompt, answer } = {}) => [
    field("Question", "prompt", { value: prompt }),
    field("Answer", "answer", { lines: 5, value: answer }),
  ];

  /** Refuses once for each question that has answers already, and says what saving would do to them. */
  function warning(outcome) {
    let warnedOf;
    return async (prompt) => {
      const answers = await call("answers_to", { prompt });
      if (!answers.length || warnedOf === prompt) return;
      warnedOf = prompt;
      throw new Error(`That question already has ${counted(answers.length, "answer")}: “${answers[0]}”. Save again to ${outcome}.`);
    };
  }

  function add() {
    const warn = warning("use yours alone");
    async function save(data) {
      await warn(data.get("prompt"));
      await call("teach", { ...Object.fromEntries(data), after: "" });
      done("Saved. The bot uses it now.");
    }
    dialog("Add an answer", "Save", save, texts());
  }

  function edit(each) {
    const warn = warning("let the answers take turns");
    async function save(data) {
      if (data.get("prompt").toLowerCase() !== each.prompt.toLowerCase()) await warn(data.get("prompt"));
      const ids = await call("edit_case", { id: each.id, ...Object.fromEntries(data) });
      done(`Changed ${counted(ids.length, "answer")}.`);
    }
    const alike = choice("checkbox", "alike", "Change this answer for every question that has it");
    dialog("Edit the answer", "Save", save, texts(each), alike);
  }

  function remove(each) {
    const confirm = (data) =>
      call("remove_case", { id: each.id, alike: data.has("alike") }).then((count) => done(`Removed ${counted(count, "answer")}.`));
    const alike = choice("checkbox", "alike", "Also remove the other questions that have this answer");
    dialog("Remove this answer?", "Remove", confirm, h("p", {}, said(each.prompt)), h("p.muted.clamped", {}, said(each.answer)), alike);
  }

  return [
    heading(
      "Memory",
      "Every answer that the bot has, from its files or taught live.",
      button("Add an answer", add, { class: "primary" }),
      uploadButton("memory", FILE_TYPES, list.reload),
      button("Export CSV", reporting(() => download("memory.csv"))),
      button("Back up", reporting(() => download("backup.jsonl"))),
    ),
    list.element,
  ];
}
