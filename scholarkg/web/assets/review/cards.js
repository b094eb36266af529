// Moves between the cards, and carries out what their buttons and keys say.
import * as form from "./form.js";
import { complain, events, inTurn, isBusy, send } from "./server.js";
import { linesAround, reveal, rowsOf, selectedWords, show } from "./source.js";

const STEPS = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };
const cards = () => [...document.querySelectorAll(".card:not(.done)")];
let selected = null;
let words = ""; // the last that were selected in the source
let successors = []; // of the selected card, should it be gone when the page is drawn again

function select(card) {
  if (!card) return;
  for (const [one, isSelected] of [[selected, false], [card, true]].filter(([one]) => one)) {
    one.classList.toggle("selected", isSelected);
    Object.assign(one.querySelector(".pick"), { ariaExpanded: String(isSelected), tabIndex: isSelected ? 0 : -1 });
  }
  [selected, words] = [card, ""];
  show(card);
}

function focus(card) {
  select(card);
  card?.querySelector(".pick").focus({ preventScroll: true });
  if (card) reveal(card);
}

async function edit(action, card, field) {
  await form.open({ action, item: card?.dataset.item ?? "", field, words, lines: linesAround(card) });
  focus(selected?.isConnected ? selected : cards()[0]);
}

// The next card is selected at once, so that the user need not wait for the server.
async function act(button) {
  const card = button.closest(".card");
  const { action, choice = "", family, item = card?.dataset.item } = button.dataset;
  if (action === "change" || action === "add") return edit(action, card);
  if (action === "undo" && !card && isBusy()) return; // it names a correction that is no longer the last
  const done = cards().filter((one) => (family ? one.dataset.family === family : one.dataset.item === item));
  const items = family ? done.map((one) => one.dataset.item) : [item].filter(Boolean);
  const gone = action === "remove"
    ? cards().filter((one) => one.dataset.fact === card.dataset.fact && !one.matches(".unread"))
    : done.filter((one) => action !== "confirm" || one.closest("#checklist"));
  if (family && !items.length) return;
  const order = cards();
  gone.forEach((one) => one.classList.add("done"));
  const later = order.slice(order.indexOf(selected)).find((one) => !gone.includes(one));
  focus(later ?? cards().at(-1));
  await send({ action, choice, items }).finally(() => {
    if (!isBusy()) document.querySelectorAll(".done").forEach((one) => one.classList.remove("done"));
  });
}

function attempt(task) {
  if (!isBusy()) complain(""); // or a refusal could go before it is read
  task.catch((error) => complain(error.message));
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const [card, row, field] = [".card", ".rows li", ".card.selected [data-field]"].map((it) => target.closest(it));
  if (target.matches("a[data-key]") && isBusy()) {
    event.preventDefault();
    inTurn(() => document.getElementById("refusal").hidden && location.assign(target.href));
  }
  if (form.isOpen()) return;
  if (target.dataset.action) attempt(act(target));
  else if (field && words) attempt(edit("change", card, field.dataset.field));
  else if (card && card !== selected) select(card);
  else if (selectedWords()) words = selectedWords();
  else if (row) {
    // A line may have given several cards; each click moves to the next.
    const own = cards().filter((one) => rowsOf(one).includes(row));
    focus(own[(own.indexOf(selected) + 1) % own.length]);
  }
});

document.addEventListener("keydown", (event) => {
  const { key } = event;
  if (form.isOpen() || event.ctrlKey !== event.altKey || event.metaKey) return; // both are AltGr
  const keyed = (scope) => [...(scope?.querySelectorAll("[data-key]") ?? [])].filter((one) => one.dataset.key === key);
  const button = keyed(selected)[0] ?? keyed(document).find((one) => !one.closest(".card, #form"));
  const field = /^[1-9]$/.test(key) && selected?.querySelectorAll("[data-field]")[key - 1];
  const all = cards();
  if (STEPS[key] && all.length && event.target.id !== "source") focus(all[all.indexOf(selected) + STEPS[key]]);
  else if (key === "]" || key === "[") {
    const lists = [...new Set(all.map((card) => card.parentElement))];
    const list = lists[lists.indexOf(selected?.parentElement) + (key === "]" ? 1 : -1)];
    focus(all.find((card) => card.parentElement === list));
  } else if (event.repeat) return;
  else if (button) button.click();
  else if (field) attempt(edit("change", selected, field.dataset.field));
  else return;
  event.preventDefault();
});

events.addEventListener("leaving", () => {
  const all = [...document.querySelectorAll(".card")];
  const place = all.indexOf(selected);
  successors = [...all.slice(place), ...all.slice(0, place).reverse()].map((card) => card.id);
});
events.addEventListener("drawn", () => {
  const card = successors.map((id) => document.getElementById(id)).find(Boolean) ?? cards()[0];
  selected = null;
  (form.isOpen() ? select : focus)(card);
});
addEventListener("beforeunload", (event) => (isBusy() || form.isChanged()) && event.preventDefault());
addEventListener("resize", () => selected && !form.isOpen() && (show(selected), reveal(selected)));
focus(cards()[0]);
