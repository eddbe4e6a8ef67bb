// The conversation, which lasts while the other pages are visited.

import { call } from "./api.js";
import { correctionButton } from "./correction.js";
import { button, emptyState, fill, h, heading, said } from "./dom.js";
import { pickMeaning } from "./lexicon.js";
import { why } from "./why.js";

const MAX_LENGTH = 2000;

const turns = h("div.turns", { role: "log", "aria-label": "Conversation" });
const chips = h("div.situation");
const input = h("input", {
  id: "message",
  dir: "auto",
  maxlength: MAX_LENGTH,
  autocomplete: "off",
  placeholder: "Write as a customer would",
  "aria-label": "Message",
});
let conversation, situation, previous, lastReply;

const page = h(
  "div.chat",
  {},
  heading("Chat", "Talk to the bot, see why, and correct it.", button("New conversation", restart)),
  turns,
  h("form.composer", { onsubmit }, chips, h("div.line", {}, input, h("button.primary", {}, "Send"))),
  h("aside.panel", { "aria-hidden": "true" }, h("p.muted", {}, "The reasons for a reply appear here.")),
);

export const chatPage = () => page;

function restart() {
  [conversation, situation, previous] = [crypto.getRandomValues(new Uint32Array(3)).join("-"), [], Promise.resolve()];
  lastReply = undefined;
  fill(turns, emptyState("Say something", "Each reply comes with what the bot understood, and where its answer came from."));
  showSituation();
  input.focus();
}

/** After a dialog has closed, which moves the focus itself. */
function offerAgain(text = "") {
  input.value ||= text;
  setTimeout(() => input.focus());
}

function showSituation() {
  const remove = (thing) => () => {
    situation = situation.filter((each) => each !== thing);
    showSituation();
    input.focus();
  };
  const add = () =>
    pickMeaning("What is the customer looking at?", "Add", {}, async (typed) => {
      situation = [...situation, await call("thing", typed)];
      showSituation();
      offerAgain();
    });
  fill(
    chips,
    h("span.label", {}, "Situation"),
    situation.map((thing) => {
      const name = `${thing.entity}: ${thing.value}`;
      return button(`${name} ✕`, remove(thing), { class: "chip set", "aria-label": `Remove ${name}` });
    }),
    button("+ Add", add, { class: "chip", "aria-label": "Add to the situation" }),
  );
}

function onsubmit(event) {
  event.preventDefault();
  if (input.value.trim()) send(input.value.trim());
  input.value = "";
}

function send(text, shown = text) {
  const replies = h("div.replies", {}, h("p.bubble.bot.waiting", { "aria-label": "Waiting for the bot" }, "…"));
  const turn = h("section.turn", {}, h("div.exchange", {}, h("p.bubble.user", {}, said(shown)), replies));
  const given = { conversation, text, situation };
  turns.querySelector(".empty")?.remove();
  turns.append(turn);
  turn.scrollIntoView({ block: "nearest" });
  // Messages go in the order in which they were written.
  previous = previous.then(async () => {
    try {
      const result = await call("chat", given);
      const before = lastReply;
      lastReply = result.replies.findLast((each) => each.text)?.text;
      const bubbles = result.replies.map(bubble);
      fill(replies, bubbles.length ? bubbles : h("p.muted", {}, "The bot said nothing. If it has an action server, check that it runs."));
      for (const open of turns.querySelectorAll(".why[open]")) open.open = false;
      turn.append(h("footer", {}, why(text, shown, result), !text.startsWith("/") && correctionButton(text, result, before, offerAgain)));
    } catch (error) {
      fill(replies, h("p.problem", { role: "alert" }, error.message), button("Send again", () => send(text, shown)));
    }
    turn.scrollIntoView({ block: "nearest" });
  });
}

function bubble({ text, image, buttons, attachment, custom }) {
  const press = ({ title, payload }) => () => {
    send(String(payload ?? title), title);
    input.focus();
  };
  return [
    text && h("p.bubble.bot", {}, said(text)),
    image && h("img.bubble.picture", { src: image, alt: "An image from the bot" }),
    (attachment || custom) && h("pre.bubble.bot", {}, JSON.stringify(attachment ?? custom, null, 2)),
    buttons?.length > 0 && h("div.actions", {}, buttons.map((each) => button(each.title, press(each), { class: "chip" }))),
  ];
}

restart();
