// Calls to the bot. The token comes once in the link, and is kept out of the history.

import { h, notify } from "./dom.js";

const TOKEN_KEY = `rapport-token ${location.pathname}`;
const linked = new URLSearchParams(location.search).get("token");
if (linked) {
  localStorage.setItem(TOKEN_KEY, linked.trim());
  history.replaceState(null, "", location.pathname + location.hash);
}

async function post(path, body) {
  const headers = { Authorization: `Bearer ${localStorage.getItem(TOKEN_KEY)}` };
  const response = await fetch(path, { method: "POST", headers, body }).catch(() => {
    throw new Error("The bot does not answer. Check that it is running.");
  });
  if (response.status === 401) location.assign("?token=+");
  if (response.status === 413) throw new Error("The file is too large to upload. Use `rapport import`.");
  if (!response.ok) {
    const refusal = await response.json().catch(() => ({}));
    throw new Error(refusal.error ?? `The bot answered with status ${response.status}.`);
  }
  return response;
}

export async function call(name, given = {}) {
  return (await post(`api/${name}`, JSON.stringify(given))).json();
}

export async function download(name) {
  notify("Preparing the file…", { stays: true });
  const href = URL.createObjectURL(await (await post(`export/${name}`)).blob());
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
  notify(`Exported ${name}.`);
}

export async function upload(kind, file) {
  notify(`Uploading ${file.name}…`, { stays: true });
  const response = await post(`upload/${kind}?name=${encodeURIComponent(file.name)}`, file);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let part; !(part = await reader.read()).done; ) {
    const lines = (unread + part.value).split("\n");
    unread = lines.pop();
    for (const report of lines.map((line) => JSON.parse(line))) {
      if (report.error) throw new Error(`Nothing was imported. ${report.error}`);
      if (report.done) return notify(report.done);
      notify(`${file.name}: ${report.progress}… Keep this tab open.`, { stays: true });
    }
  }
  throw new Error("The bot stopped answering. Upload the file again.");
}
