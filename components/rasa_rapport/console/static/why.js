// Why the bot answered a message as it did.

import { h, percent, said, tag } from "./dom.js";

const CATEGORIES = { S: "noun or pronoun", V: "verb", A: "adjective or adverb", O: "other" };
const SOURCES = { generated: "Generated", acknowledgement: "Generated", crisis: "Crisis reply", vote: "Thumb counted" };
const hasRoom = matchMedia("(min-width: 860px)");

export function why(text, shown, result) {
  const { parsed, milliseconds } = result;
  const summary = h("summary", {}, verdict(parsed), h("span.time", {}, `${Math.round(milliseconds)} ms`));
  const sections = [structure, grounded, referents, nearest, emotions, decay, route].map((each) => each(result, text));
  const panel = h("div.panel", { tabindex: "0" }, h("h2", {}, "Why, for “", said(shown), "”"), sections);
  // The name lets only one be open at a time.
  return h("details.why", { name: "why", open: hasRoom.matches, "aria-live": "off" }, summary, panel);
}

function verdict({ rapport, intent }) {
  const reply = rapport?.said;
  if (reply?.case_id) return [tag("From memory", "memory"), h("span.brief", {}, said(rapport.prompt))];
  if (reply) return [tag(SOURCES[reply.source] ?? "Generated", "generated"), h("span.brief", {}, rapport.emotion)];
  if (rapport?.declined) return [tag("Declined", "declined"), h("span.brief", {}, "no answer fits")];
  return [tag("The bot’s own", "bot"), h("span.brief", {}, intent?.name)];
}

const section = (title, ...content) => h("section", {}, h("h3", {}, title), content);

const bar = (label, share, { kind = "bot", note } = {}) =>
  h(
    "div.bar",
    {},
    h("span.name", {}, label),
    h(`span.track.${kind}`, { style: { "--share": share } }),
    h("span.number", {}, percent(share)),
    note && h("span.note", {}, note),
  );

function structure({ words, parsed }) {
  const word = ({ text, category }) =>
    h(`span.word.is-${category}`, { title: CATEGORIES[category] }, h("b", {}, category), said(text));
  return words?.length > 0 && section(["Structure ", h("code", {}, parsed.ep?.stream)], h("div.words", {}, words.map(word)));
}

function grounded({ parsed }, text) {
  const letters = [...text]; // offsets count characters, and not UTF-16 units
  const entities = (parsed.entities ?? []).filter((each) => each.extractor !== "AnaphoraResolver" && each.end > each.start);
  const line = ({ entity, value, start, end, extractor, source, confidence }) =>
    h(
      "p",
      {},
      h("mark", {}, said(letters.slice(start, end).join(""))),
      [` → ${entity}: `, said(String(value)), " "],
      extractor === "LexicalGrounder" && tag(`grounded · ${source} · ${percent(confidence)}`, "memory"),
    );
  return entities.length > 0 && !text.startsWith("/") && section("Words with a value", entities.map(line));
}

function referents({ parsed }) {
  return (parsed.anaphora ?? []).map(({ text, status, candidates }) => {
    // A factor that favours no candidate explains nothing.
    const isTelling = (name) => candidates.some((each) => Math.abs(each.factors[name] - 1 / candidates.length) > 0.02);
    const factors = (candidate) =>
      Object.entries(candidate.factors)
        .filter(([name]) => isTelling(name) || candidates.length === 1)
        .map(([name, share]) => h("span.factor", { style: { "--share": share } }, `${name} ${percent(share)}`));
    const bars = candidates.map((each, rank) =>
      bar(said(each.text), each.probability, { kind: status === "resolved" && !rank ? "memory" : "bot", note: factors(each) }),
    );
    return section(["“", said(text), `” · ${status}`], bars.length ? bars : h("p.muted", {}, "Nothing that was mentioned fits."));
  });
}

function nearest({ nearest: found, parsed }) {
  const line = ({ prompt, case: taught, intent, chance, similarity, difference, is_said: isSaid }) =>
    bar(said(prompt), chance, {
      kind: isSaid ? "memory" : "bot",
      note: h(
        "span.clipped",
        {},
        `similarity ${similarity.toFixed(2)} · `,
        difference && `the message has ${difference} · `,
        taught ? said(taught.answer) : `intent ${intent}`,
      ),
    });
  const reason = parsed.rapport?.declined;
  return found?.length > 0 && section("Nearest cases", found.slice(0, 3).map(line), reason && h("p", {}, `None was used, as ${reason}.`));
}

function emotions({ emotions: chances, parsed }) {
  if (!chances) return null;
  const likeliest = Object.entries(chances).sort((one, other) => other[1] - one[1]);
  const chosen = parsed.rapport?.emotion;
  return section(
    "Emotion detected",
    likeliest.slice(0, chosen ? 3 : 1).map(([name, share]) => bar(name, share, { kind: chosen ? "generated" : "bot" })),
    chosen && h("p", {}, "Chosen for the reply: ", tag(chosen, "generated")),
  );
}

function decay({ decay: steps }) {
  const column = ([word, left]) =>
    h("span.step", { title: left.toFixed(2) }, h("span.level", { role: "img", "aria-label": percent(left), style: { "--share": left } }), word || "end");
  return steps?.length > 0 && section("Internal memory left after each word", h("div.decay", {}, steps.map(column)));
}

function route({ parsed, actions }) {
  const { name, confidence } = parsed.intent ?? {};
  const source = parsed.rapport?.said?.case_id && parsed.rapport.said.source;
  const steps = [name && `${name} (${percent(confidence)})`, ...actions].filter(Boolean).join(" → ");
  return section("Route", h("p.muted", {}, steps || "None", source && [" · ", said(source)]));
}
