// A searchable list that the bot sends a page at a time.

import { call, upload } from "./api.js";
import { button, emptyState, errorState, fill, h, reporting } from "./dom.js";

const TYPING_MILLISECONDS = 200;

export function listing({ name, searchHint, render, empty }) {
  const results = h("div.results", { tabindex: "-1" }, h("p.loading", {}, "Loading…"));
  let [page, latest, timer] = [0, 0];

  const search =
    searchHint &&
    h("input.search", {
      type: "search",
      placeholder: searchHint,
      "aria-label": searchHint,
      oninput() {
        clearTimeout(timer);
        timer = setTimeout(() => load(0), TYPING_MILLISECONDS);
      },
    });

  async function load(wanted = page) {
    const request = ++latest;
    const content = await call(name, { page: wanted, ...(search && { search: search.value }) }).then(
      (found) => request === latest && show(found, wanted),
      (error) => errorState(error, () => load()),
    );
    if (request !== latest) return; // a later request has the last word
    fill(results, content);
    page = wanted;
    if (document.activeElement === document.body) results.focus({ preventScroll: true });
  }

  function show({ total, items, size }, shown) {
    if (!items.length && shown > 0) return load(Math.max(Math.ceil(total / size) - 1, 0));
    if (!total) return search?.value ? emptyState("Nothing matches", "Try fewer or shorter words.") : empty();
    const [first, last] = [shown * size + 1, shown * size + items.length];
    const turn = (step) => () => load(shown + step).then(() => scrollTo(0, 0));
    const pager = h(
      "nav.pager",
      { "aria-label": "Pages of results" },
      h("span", { role: "status" }, `${first.toLocaleString()}–${last.toLocaleString()} of ${total.toLocaleString()}`),
      total > size && [
        button("Previous", turn(-1), { disabled: shown === 0 }),
        button("Next", turn(1), { disabled: last === total }),
      ],
    );
    return [render(items), pager];
  }

  load();
  return { element: [search, results], reload: () => load() };
}

export function uploadButton(kind, accept, done) {
  const onchange = reporting(async () => {
    const [file] = picker.files;
    const sent = new File([await file.arrayBuffer()], file.name);
    picker.value = ""; // so that the same file can be chosen again
    await upload(kind, sent);
    done();
  });
  const picker = h("input", { type: "file", accept, hidden: true, onchange });
  return [picker, button("Upload a file", () => picker.click())];
}
