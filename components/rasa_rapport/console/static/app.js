// Shows the page that the address names.

import { chatPage } from "./chat.js";
import { fill } from "./dom.js";
import { inboxPage } from "./inbox.js";
import { lexiconPage } from "./lexicon.js";
import { memoryPage } from "./memory.js";
import { overviewPage } from "./overview.js";

const PAGES = new Map(
  Object.entries({ chat: chatPage, inbox: inboxPage, memory: memoryPage, lexicon: lexiconPage, overview: overviewPage }),
);
const THEME_KEY = "rapport-theme";

function show() {
  const name = PAGES.has(location.hash.slice(1)) ? location.hash.slice(1) : "chat";
  const main = fill(document.querySelector("main"), PAGES.get(name)());
  for (const link of document.querySelectorAll(".top a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
    if (link.ariaCurrent) document.title = `${link.textContent} · Rapport`;
  }
  (main.querySelector("#message") ?? main.querySelector("h1")).focus({ preventScroll: true });
  document.querySelector("#notice.failed")?.replaceChildren();
  scrollTo(0, name === "chat" ? document.body.scrollHeight : 0);
}

function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const followSystem = () => setTheme(localStorage.getItem(THEME_KEY) ?? (prefersDark.matches ? "dark" : "light"));
prefersDark.addEventListener("change", followSystem);
document.getElementById("theme").addEventListener("click", () => {
  setTheme(document.documentElement.dataset.theme === "dark" ? "light" : "dark");
  localStorage.setItem(THEME_KEY, document.documentElement.dataset.theme);
});
addEventListener("hashchange", show);
followSystem();
show();
