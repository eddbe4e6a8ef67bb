// What the bot could not answer, in groups.

import { call } from "./api.js";
import { button, choice, counted, emptyState, field, form, h, heading, notify, said, tag, when } from "./dom.js";
import { listing } from "./listing.js";

const drafts = new Map(); // by group, so that they outlast a reload of the list

export function inboxPage() {
  const list = listing({
    name: "inbox",
    render: (groups) => groups.map((group) => card(group, list.reload)),
    empty: () =>
      emptyState("The inbox is empty", "Questions that the bot cannot answer gather here.", h("a", { href: "#chat" }, "Ask it something")),
  });
  const summary = "What the bot could not answer, most asked first. An answer is live at once.";
  return [heading("Inbox", summary, button("Refresh", list.reload)), list.element];
}

function card({ id, people, wordings, remark, last_seen: lastSeen }, reload) {
  async function act(data, action) {
    const chosen = wordings.length > 1 ? data.getAll("wording") : wordings;
    if (!chosen.length) throw new Error("Tick at least one wording.");
    if (action === "dismiss") {
      await call("dismiss", { id, wordings: chosen });
      notify("Dismissed.");
    } else if (action === "approve") {
      await call("approve", { id, wording: chosen[0] });
      notify(`The bot may now say “${chosen[0]}”.`);
    } else {
      const taught = await call("answer", { id, answer: data.get("answer"), wordings: chosen });
      notify(`The bot now answers ${counted(taught.length, "wording")}.`);
    }
    drafts.delete(id);
    await reload();
  }

  function keepDraft({ target }) {
    const data = new FormData(target.form);
    const unticked = wordings.length > 1 ? wordings.filter((each) => !data.getAll("wording").includes(each)) : [];
    drafts.set(id, { answer: data.get("answer"), unticked });
  }

  const { answer, unticked = [] } = drafts.get(id) ?? {};
  const ticks = wordings.map((each) => choice("checkbox", "wording", said(each), { value: each, checked: !unticked.includes(each) }));
  return h(
    "article.card",
    { oninput: keepDraft },
    form(
      act,
      h("header", {}, h("h2", {}, said(wordings[0])), tag(counted(people, "person", "people"), "declined")),
      h("p.muted", {}, remark ? ["A reply to “", said(remark), "”. Last said "] : "Last asked ", when(lastSeen)),
      wordings.length > 1 && h("fieldset", {}, h("legend", {}, "Untick any that do not belong"), ticks),
      field(remark ? "Your own reply to that remark" : "Answer", "answer", { lines: 2, value: answer }),
      h(
        "div.actions",
        {},
        h("button.primary", { value: "answer" }, "Teach this answer"),
        remark && h("button", { value: "approve", formnovalidate: true }, "Let the bot say their words"),
        h("button.quiet", { value: "dismiss", formnovalidate: true }, "Dismiss"),
      ),
    ),
  );
}
