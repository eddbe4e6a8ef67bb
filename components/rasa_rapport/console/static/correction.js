// Teaching and correcting from the chat.

import { call } from "./api.js";
import { button, choice, counted, dialog, field, h, notify, said } from "./dom.js";

const EXACT = 0.999;

/** `before` is what the bot had just said. */
export function correctionButton(text, { parsed, nearest = [] }, before, done) {
  const { said: reply, prompt: matched, declined } = parsed.rapport ?? {};
  const source = nearest.find((each) => each.is_said)?.case;
  const after = source?.after || before;
  // A question back was made for this message, and its case has another text.
  const isStored = reply?.case_id && (source?.answer === reply.text || !nearest.length);
  let stored = isStored ? { id: reply.case_id, answer: reply.text } : null;

  async function save(data) {
    const answer = data.get("answer");
    if (data.get("fault") === "answer") {
      const [id, ...others] = await call("edit_case", { id: stored.id, answer, alike: true });
      stored = { id, answer };
      notify(`Saved for ${counted(others.length + 1, "question")}. The bot uses it now.`);
    } else {
      await call("teach", { prompt: data.get("prompt"), answer, after: data.has("follows") ? after : "" });
      stored = null;
      notify("Saved. The bot uses it now.");
    }
    done(data.get("prompt") ?? text);
  }

  function open() {
    const leansOnTurn = Boolean(source?.after) || parsed.anaphora?.length > 0 || text.split(/\s+/).length <= 2;
    const isWrongAnswer = Boolean(stored) && parsed.intent.confidence > EXACT;
    const question = h(
      "fieldset.question",
      { disabled: isWrongAnswer },
      field("When someone says", "prompt", { value: text }),
      after && choice("checkbox", "follows", ["Only just after the bot has said “", said(after), "”"], { checked: leansOnTurn }),
    );
    const fault = (value, label, checked) =>
      choice("radio", "fault", label, { value, checked, onchange: () => (question.disabled = value === "answer") });
    dialog(
      reply?.case_id ? "Correct the answer" : "Teach an answer",
      "Save",
      save,
      stored &&
        h(
          "fieldset",
          {},
          h("legend", {}, "It matched “", said(matched), "”. What was wrong?"),
          fault("answer", "The answer: replace it wherever it is given.", isWrongAnswer),
          fault("match", "The match: give this question an answer of its own.", !isWrongAnswer),
        ),
      question,
      field("The bot answers", "answer", { lines: 4, value: stored?.answer, autofocus: true }),
      stored?.answer.startsWith("utter_") &&
        h("p.muted", {}, "That names one of the bot’s own responses. Text in its place has no buttons or images."),
      !reply && !declined &&
        h("p.muted", {}, `The bot handled this itself, as “${parsed.intent?.name}”. A taught answer takes such messages from it.`),
    );
  }

  return button(reply?.case_id ? "Correct this answer" : "Teach an answer", open, { class: "link" });
}
