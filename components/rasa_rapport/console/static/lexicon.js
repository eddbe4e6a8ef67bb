// The words that the grounder knows, and those that it proposes.

import { call, download } from "./api.js";
import { button, dialog, emptyState, field, fill, h, heading, notify, reporting, said, table, tag } from "./dom.js";
import { listing, uploadButton } from "./listing.js";

const KINDS = { proposed: "generated", approved: "memory", added: "memory", blocked: "declined" };

/** A dialog for an entity and a value, which suggests those that the bot knows. */
export async function pickMeaning(title, action, { entity, value }, submit, ...before) {
  const known = new Map(Object.entries(await call("values").catch(() => ({}))));
  const options = (names) => [...names].map((name) => h("option", { value: name }));
  const values = h("datalist", { id: "values" });
  const suggest = (name) => fill(values, options(known.get(name) ?? []));
  const first = entity ?? [...known.keys()][0];
  const entityField = known.size
    ? h(
        "label.field",
        {},
        h("span", {}, "Entity"),
        h(
          "select",
          { name: "entity", onchange: (event) => suggest(event.target.value) },
          [...known.keys()].map((name) => h("option", { selected: name === first }, name)),
        ),
      )
    : field("Entity", "entity", { value: entity });
  suggest(first);
  dialog(title, action, (data) => submit(Object.fromEntries(data)), before, entityField, field("Value", "value", { value, list: "values" }), values);
}

export function lexiconPage() {
  const list = listing({
    name: "words",
    searchHint: "Search words, values and states",
    render: (words) => table(["Word", "Means", "State", "Evidence", "Actions"], words.map(row)),
    empty: () => emptyState("No words yet", "The bot proposes a word once three people have used it for the same thing."),
  });

  async function rule(name, given, message) {
    await call(name, given);
    notify(message);
    list.reload();
  }

  function edit(each = {}) {
    const save = (given) => rule("add_word", { ...given, replace: Boolean(each.word) }, `The bot now knows “${given.word}”.`);
    const word = field("Word", "word", { value: each.word, readonly: Boolean(each.word) });
    pickMeaning(each.word ? "Edit the word" : "Add a word", "Save", each, save, word);
  }

  function actions({ word, value, state, entity }) {
    const link = (text, act, kind = "") => button(text, reporting(act), { class: `link ${kind}`, "aria-label": `${text} ${word}` });
    const approve = link("Approve", () => rule("approve_word", { word, value }, `Approved “${word}”.`));
    const block = link("Block", () => rule("block_word", { word }, `Blocked “${word}”.`), "danger");
    const remove = (text) => link(text, () => rule("remove_word", { word }, `${text === "Remove" ? "Removed" : "Unblocked"} “${word}”.`), "danger");
    const change = link("Edit", () => edit({ word, entity, value }));
    const live = [change, remove("Remove")];
    return { proposed: [approve, block, remove("Remove")], approved: live, added: live, blocked: [remove("Unblock")] }[state] ?? [block];
  }

  const row = (each) => [
    h("strong", {}, said(each.word)),
    each.entity && [h("span.muted", {}, `${each.entity}: `), said(each.value)],
    tag(each.state === "nlu" ? "trained" : each.state, KINDS[each.state]),
    each.evidence || (each.state === "nlu" && h("span.muted", {}, "In the training examples")),
    h("div.actions", {}, actions(each)),
  ];

  return [
    heading(
      "Lexicon",
      "Customers’ own words for the bot’s values.",
      button("Add a word", () => edit(), { class: "primary" }),
      uploadButton("lexicon", ".csv,.tsv,.jsonl", list.reload),
      button("Export CSV", reporting(() => download("lexicon.csv"))),
    ),
    list.element,
  ];
}
