// Talks to the server: sends edits one after another, and draws the page again when the inputs change.
const summary = () => document.getElementById("summary").dataset;
const offline = document.getElementById("offline");
const GONE = "This person is no longer among the inputs.";
let queue = Promise.resolve();
let waiting = 0;

export const events = new EventTarget();
export const isBusy = () => waiting > 0;
export const address = (more) => `review?${new URLSearchParams({ person: summary().person, ...more })}`;

export function complain(text, notice = document.getElementById("refusal")) {
  Object.assign(notice, { textContent: text, hidden: !text });
}

export async function ask(url, options) {
  const response = await fetch(url, options).catch(() => null);
  offline.hidden = Boolean(response);
  if (response?.ok) return response;
  const reason = response ? await response.text() : "The server does not answer, so nothing was saved.";
  throw Object.assign(new Error(reason), { status: response?.status });
}

const freshPage = async () => new DOMParser().parseFromString(await (await ask(address())).text(), "text/html");

// Not if more edits than these are waiting by then: their cards would come back.
async function redraw(edits) {
  const page = await freshPage();
  if (waiting > edits) return;
  if (page.getElementById("summary").dataset.person !== summary().person) {
    if (document.querySelector("#form:not([hidden])")) complain(GONE);
    else location.assign(address());
    return;
  }
  events.dispatchEvent(new Event("leaving"));
  for (const old of document.querySelectorAll("[data-live]")) {
    const [fresh, top] = [page.getElementById(old.id), old.scrollTop];
    old.replaceChildren(...fresh.childNodes);
    Object.assign(old.dataset, fresh.dataset);
    old.scrollTop = top;
  }
  events.dispatchEvent(new Event("drawn"));
}

export function inTurn(task) {
  const done = queue.then(task);
  queue = done.catch(() => {});
  return done;
}

function post(edit) {
  const headers = { "Content-Type": "application/json", "X-Review-Token": summary().token };
  return ask("review", { method: "POST", headers, body: JSON.stringify({ ...edit, person: summary().person }) });
}

// Resolves once the edit is saved. The page is drawn again when no other edit is waiting.
export function send(edit) {
  waiting += 1;
  document.body.setAttribute("aria-busy", "true");
  return inTurn(async () => {
    try {
      await post(edit).catch(async (error) => {
        if (error.status !== 403) throw error;
        summary().token = (await freshPage()).getElementById("summary").dataset.token; // of a restarted server
        await post(edit);
      });
    } finally {
      if (waiting === 1) await redraw(1).catch(() => {});
      waiting -= 1;
      if (!waiting) document.body.removeAttribute("aria-busy");
    }
  });
}

async function watch() {
  const response = await ask("review", { method: "HEAD" });
  if (!waiting && response.headers.get("ETag") !== summary().state) await redraw(0);
}

(async () => {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    if (!document.hidden && !waiting) await inTurn(watch).catch(() => {}); // `ask` has said why
  }
})();
