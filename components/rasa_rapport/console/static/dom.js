// Small builders. Strings only ever become text nodes, so that no one's words become markup.

export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "style") for (const each in value) element.style.setProperty(each, value[each]);
    else if (value || value === 0) element.setAttribute(key, value === true ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((each) => each || each === 0));
  return element;
}

/** A text of a user's or the bot's, which may run right to left. */
export const said = (text) => h("bdi.said", {}, text);
export const tag = (text, kind = "plain") => h(`span.tag.${kind}`, {}, text);
export const percent = (share) => `${Math.round(100 * share)}%`;
export const counted = (number, one, many = `${one}s`) =>
  `${number.toLocaleString()} ${number === 1 ? one : many}`;
export const when = (seconds) =>
  new Date(1000 * seconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const button = (text, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, text);

export function field(label, name, { lines, value = "", ...attributes } = {}) {
  const common = { name, required: true, dir: "auto", autocomplete: "off", ...attributes };
  const input = lines ? h("textarea", { rows: lines, onkeydown: submitOnControlEnter, ...common }) : h("input", common);
  input.value = value;
  return h("label.field", {}, h("span", {}, label), input);
}

export const choice = (type, name, label, attributes = {}) =>
  h("label.choice", {}, h("input", { type, name, ...attributes }), h("span", {}, label));

function submitOnControlEnter(event) {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.form.requestSubmit();
}

/** A form that shows why `submit` failed, and keeps what was typed. */
export function form(submit, ...children) {
  const problem = h("p.problem", { role: "alert" });
  const element = h("form.stack", {}, children, problem);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    fill(problem);
    try {
      await submit(new FormData(element), event.submitter?.value);
    } catch (error) {
      fill(problem, error.message);
    }
    element.ariaBusy = null;
  });
  return element;
}

export function dialog(title, action, submit, ...children) {
  const closing = async (data) => {
    await submit(data);
    box.close();
  };
  const buttons = h("div.actions.end", {}, button("Cancel", () => box.close()), h("button.primary", {}, action));
  const box = h(
    "dialog",
    { "aria-label": title, onclose: () => box.remove() },
    form(closing, h("h2", {}, title), children, buttons),
  );
  document.body.append(box);
  box.showModal();
}

let noticeTimer;

export function notify(text, { isProblem = false, stays = isProblem } = {}) {
  const notice = document.getElementById("notice");
  notice.className = isProblem ? "failed" : "";
  fill(notice, text, isProblem && button("Close", () => fill(notice)));
  clearTimeout(noticeTimer);
  if (!stays) noticeTimer = setTimeout(() => fill(notice), 5000);
}

/** For an action outside a form. */
export const reporting = (action) => async (event) => {
  try {
    await action(event);
  } catch (error) {
    notify(error.message, { isProblem: true });
  }
};

export const heading = (title, summary, ...actions) =>
  h("header.heading", {}, h("div", {}, h("h1", { tabindex: "-1" }, title), h("p", {}, summary)), h("div.actions", {}, actions));

export const emptyState = (title, advice, ...more) =>
  h("div.empty", {}, h("h2", {}, title), h("p", {}, advice), more);

export const errorState = (error, retry) =>
  h("div.empty", { role: "alert" }, h("h2", {}, "This could not be loaded"), h("p", {}, error.message), button("Try again", retry));

export const table = (columns, rows) =>
  h(
    "table",
    {},
    h("thead", {}, h("tr", {}, columns.map((name) => h("th", { scope: "col" }, name)))),
    h("tbody", {}, rows.map((cells) => h("tr", {}, cells.map((cell, n) => h("td", { "data-column": columns[n] }, cell))))),
  );
