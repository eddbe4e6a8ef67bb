// How turns were answered, day by day.

import { call } from "./api.js";
import { counted, emptyState, errorState, fill, h, heading, percent, table } from "./dom.js";

const SERIES = [
  { kind: "memory", label: "Answered from memory", of: (counts) => counts.memory },
  { kind: "generated", label: "Generated", of: (counts) => counts.generated + counts.crisis },
  { kind: "declined", label: "Declined", of: (counts) => counts.declined },
  { kind: "bot", label: "The bot’s own intents", of: (counts) => counts.bot },
];
const PERIODS = [7, 30, 90];
const DAY_MILLISECONDS = 24 * 3600 * 1000;
const NO_TURNS = { memory: 0, generated: 0, crisis: 0, declined: 0, bot: 0 };

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const dayName = (day) => new Date(day).toLocaleDateString(undefined, { month: "short", day: "numeric", timeZone: "UTC" });

export function overviewPage() {
  const content = h("div.stack", {}, h("p.loading", {}, "Loading…"));
  const options = PERIODS.map((days) => h("option", { value: days, selected: days === 30 }, `Last ${days} days`));
  const period = h("select", { "aria-label": "Period", onchange: load }, options);

  function load() {
    call("stats").then(
      (stats) => fill(content, report(stats.days, Number(period.value))),
      (error) => fill(content, errorState(error, load)),
    );
  }

  load();
  return [heading("Overview", "How turns were answered. Days are in UTC.", period), content];
}

function report(countsByDay, length) {
  const days = Array.from({ length }, (_, n) => {
    const day = new Date(Date.now() - (length - 1 - n) * DAY_MILLISECONDS).toISOString().slice(0, 10);
    return { name: dayName(day), counts: SERIES.map((each) => each.of(countsByDay[day] ?? NO_TURNS)) };
  });
  const totals = SERIES.map((_, n) => sum(days.map((day) => day.counts[n])));
  if (!sum(totals)) return emptyState("No turns in this period", "Counts appear here as people talk to the bot.");

  const tile = ({ kind, label }, n) =>
    h(`div.card.tile.${kind}`, {}, h("span", {}, label), h("strong", {}, percent(totals[n] / sum(totals))), h("small", {}, counted(totals[n], "turn")));
  const highest = Math.max(...days.map((day) => sum(day.counts)));
  const column = ({ name, counts }) =>
    h(
      "div.day",
      { title: [name, ...SERIES.map((each, n) => `${each.label}: ${counts[n]}`)].join("\n") },
      SERIES.map(({ kind }, n) => h(`span.${kind}`, { style: { "--share": counts[n] / highest } })),
    );
  const rows = days.filter((day) => sum(day.counts)).map(({ name, counts }) => [name, ...counts]);
  return [
    h("div.tiles", {}, SERIES.map(tile)),
    h(
      "figure.card",
      {},
      h("figcaption", {}, h("h2", {}, "Turns a day"), h("small", {}, `The busiest day had ${highest.toLocaleString()}`)),
      h("div.chart", { role: "img", "aria-label": "Turns a day. The table below has the numbers." }, days.map(column)),
      h("div.axis", {}, [0, length >> 1, length - 1].map((n) => h("small", {}, days[n].name))),
    ),
    h("details", {}, h("summary", {}, "Show as a table"), table(["Day", ...SERIES.map((each) => each.label)], rows.reverse())),
  ];
}
