// The query editor: runs a query at the endpoint and shows the answer, with links.
const MOST_ROWS = 1000;
const SERVER_GONE = "The server does not answer. If it was stopped, start `scholarkg serve` again, then run the query.";
const form = document.getElementById("query");
const [preset, answer, statusLine, stopButton, download, hints] =
  ["preset", "answer", "status", "stop", "download", "hints"].map((id) => document.getElementById(id));
const prefixes = Object.entries(JSON.parse(form.dataset.prefixes));
const editor = CodeMirror.fromTextArea(form.query, {
  mode: "sparql",
  lineNumbers: true,
  lineWrapping: true,
  matchBrackets: true,
  viewportMargin: Infinity,
  screenReaderLabel: "SPARQL query",
  // Tab leaves the editor, as it does any other control.
  extraKeys: { Tab: false, "Shift-Tab": false, "Ctrl-Enter": run, "Cmd-Enter": run },
});
let running = null;
let offered = null; // what the download button gives

// Presets give names, so a name that only one node has is linked too. A talk often has its paper's.
const slugs = new Map();
for (const [kind, name, slug] of window.searchIndex) {
  if (kind !== "event") slugs.set(name, slugs.has(name) ? null : slug);
}

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

function shown(term) {
  if (!term) return "";
  const link = (href, textContent = term.value) => element("a", { href, textContent });
  if (term.type === "uri") {
    const [prefix, namespace] = prefixes.find(([, start]) => term.value.startsWith(start)) ?? [];
    if (prefix) return link(term.value, `${prefix}:${term.value.slice(namespace.length)}`);
    return link(`node?${new URLSearchParams({ iri: term.value })}`);
  }
  if (slugs.get(term.value)) return link(`node/${slugs.get(term.value)}`);
  return typeof term.value === "string" ? term.value : JSON.stringify(term.value);
}

function showTable(names, rows) {
  const table = element("table");
  table.createTHead().insertRow().append(...names.map((name) => element("th", { textContent: name })));
  const body = table.createTBody();
  for (const row of rows.slice(0, MOST_ROWS)) {
    const cells = body.insertRow();
    for (const name of names) cells.insertCell().append(shown(row[name]));
  }
  answer.append(table);
  const rest = rows.length > MOST_ROWS ? `; the first ${MOST_ROWS.toLocaleString("en")} are shown` : "";
  statusLine.textContent = `${rows.length.toLocaleString("en")} row${rows.length === 1 ? "" : "s"}${rest}`;
}

function showRefusal(text) {
  answer.append(element("pre", { className: "refusal", textContent: text, role: "alert" }));
  const [, line, column] = text.match(/at line (\d+), column (\d+)/) ?? [];
  if (!line) return;
  editor.setCursor(line - 1, column - 1);
  editor.focus();
}

const ask = (query, accept, signal) =>
  fetch("sparql", { method: "POST", headers: { Accept: accept }, body: new URLSearchParams({ query }), signal });

function offer(label, suffix, content) {
  offered = { name: `${preset.value || "results"}.${suffix}`, content };
  Object.assign(download, { textContent: `Download ${label}`, hidden: false });
}

async function save() {
  try {
    const response = await offered.content();
    if (!response.ok) return showRefusal(await response.text());
    element("a", { href: URL.createObjectURL(await response.blob()), download: offered.name }).click();
  } catch {
    showRefusal(SERVER_GONE);
  }
}

// Returns whether the query found anything.
function showAnswer(query, text, type) {
  if (type.includes("turtle")) {
    const hasTriples = /^(?!@prefix)./m.test(text);
    if (!hasTriples) statusLine.textContent = "No triples";
    else {
      answer.append(element("pre", { textContent: text }));
      offer("Turtle", "ttl", () => new Response(text, { headers: { "Content-Type": type } }));
    }
    return hasTriples;
  }
  const { head, results, boolean } = JSON.parse(text);
  if (!results) {
    statusLine.textContent = boolean ? "Yes" : "No";
    return boolean;
  }
  showTable(head.vars, results.bindings);
  offer("CSV", "csv", () => ask(query, "text/csv"));
  return results.bindings.length > 0;
}

async function showHints(query, hasFound, signal) {
  const response = await fetch(`hints?${new URLSearchParams(hasFound ? { query } : { query, empty: "" })}`, { signal });
  hints.append(...(await response.json()).map((textContent) => element("li", { textContent })));
}

function clear() {
  running?.abort();
  running = null;
  for (const part of [answer, hints, statusLine]) part.replaceChildren();
  stopButton.hidden = download.hidden = true;
}

async function run() {
  clear();
  const mine = (running = new AbortController());
  const query = editor.getValue();
  history.replaceState(null, "", `#${new URLSearchParams(preset.value ? { preset: preset.value } : { query })}`);
  statusLine.textContent = "Running…";
  stopButton.hidden = false;
  try {
    const response = await ask(query, "application/sparql-results+json, text/turtle", mine.signal);
    const text = await response.text();
    [statusLine.textContent, stopButton.hidden] = ["", true];
    if (!response.ok) return showRefusal(text);
    const hasFound = showAnswer(query, text, response.headers.get("Content-Type"));
    if (!preset.value) await showHints(query, hasFound, mine.signal);
  } catch {
    if (running !== mine) return;
    [statusLine.textContent, stopButton.hidden] = [mine.signal.aborted ? "Stopped" : "", true];
    if (!mine.signal.aborted) showRefusal(SERVER_GONE);
  }
}

function runPreset() {
  editor.setValue(preset.selectedOptions[0].dataset.query.trimEnd());
  run();
}

function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1) || location.search);
  const name = asked.get("preset") ?? "coauthors";
  const names = [...preset.options].map((option) => option.value).filter(Boolean);
  preset.value = !asked.has("query") && names.includes(name) ? name : "";
  if (preset.value) return runPreset();
  editor.setValue(asked.get("query") ?? "");
  if (asked.has("query")) return run();
  clear();
  showRefusal(`There is no preset "${name}". There are: ${names.join(", ")}.`);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  run();
});
editor.on("change", (_, { origin }) => {
  if (origin !== "setValue") preset.value = "";
});
preset.addEventListener("change", runPreset);
stopButton.addEventListener("click", () => running.abort());
download.addEventListener("click", save);
// The skip link changes the address too, and asks for nothing.
addEventListener("hashchange", () => location.hash.includes("=") && followAddress());
followAddress();
