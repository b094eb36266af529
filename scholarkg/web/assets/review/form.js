// The form that fixes or adds a fact. It stands beside the source, and outlives a redrawing of the page.
import { address, ask, complain, send } from "./server.js";
import { selectedWords } from "./source.js";

const form = document.getElementById("form");
const kind = form?.querySelector("#kind select");
const quote = form?.querySelector("#quote textarea");
const notice = form?.querySelector(".notice");
const boxes = () => [...form.querySelectorAll("[data-box]")];
const isPeople = (box) => box.tagName === "FIELDSET";
const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);
const inputOf = (box) => (isPeople(box) ? box.querySelector("input") : box);
let editing = null; // { action, item, section, seen, typed, ahead, closed }
let lastBox = null;
let loading = Promise.resolve();

export const isOpen = () => editing !== null;
export const isChanged = () => isOpen() && changed().length > 0;

function valueOf(box) {
  if (!isPeople(box)) return box.value;
  const cells = (row) => [...row.querySelectorAll("input")].map((input) => [input.dataset.column, input.value]);
  const rows = [...box.querySelectorAll("li")].map((row) => ({ was: row.dataset.was, ...Object.fromEntries(cells(row)) }));
  return rows.filter((row) => row.name.trim());
}

function blankRow(box) {
  const list = box.querySelector("ol");
  return list.appendChild(box.querySelector("template").content.firstElementChild.cloneNode(true));
}

function fill(box, value) {
  if (!isPeople(box)) return void (box.value = value);
  box.querySelector("ol").replaceChildren();
  for (const person of [...value, {}]) {
    const row = blankRow(box);
    row.dataset.was = person.was ?? "";
    for (const input of row.querySelectorAll("input")) input.value = person[input.dataset.column] ?? "";
  }
}

const values = (some = boxes()) => Object.fromEntries(some.map((box) => [box.dataset.box, valueOf(box)]));
const changed = () => boxes().filter((box) => differ(valueOf(box), editing.seen[box.dataset.box]));
const slotOf = (box) => box.dataset.part ?? box.dataset.box;

// Fetches the boxes, and puts back what the `kept` ones held.
async function load(kept) {
  const mine = editing;
  const section = mine.section === "profile" ? mine.section : mine.section && kind.value;
  const html = await (await ask(address({ form: mine.action, item: mine.item, section }))).text();
  if (editing !== mine || (kind.value && section && kind.value !== section)) return;
  const [keeping, last] = [kept(), lastBox?.isConnected && lastBox.closest("[data-box]").dataset.box];
  for (const box of boxes()) mine.typed.delete(slotOf(box));
  for (const box of keeping) mine.typed.set(slotOf(box), valueOf(box));
  document.getElementById("boxes").innerHTML = html;
  mine.shown = kind.value = form.querySelector("[data-section]").dataset.section;
  mine.section ||= mine.shown;
  mine.seen = values();
  for (const box of boxes().filter((one) => mine.typed.has(slotOf(one)))) {
    fill(box, mine.typed.get(slotOf(box)));
    if (valueOf(box).length) box.closest("details")?.setAttribute("open", "");
  }
  lastBox = inputOf(boxes().find((box) => box.dataset.box === last) ?? form.querySelector("[data-part=what]") ?? boxes()[0]);
  if (!form.contains(document.activeElement)) lastBox.focus();
}

function take(words) {
  if (!lastBox?.isConnected) return;
  if (words && lastBox.tagName !== "SELECT") {
    lastBox.value = lastBox.tagName === "INPUT" ? words.replace(/\s+/g, " ") : words;
    lastBox.dispatchEvent(new Event("input", { bubbles: true }));
  }
  lastBox.focus();
}

// What was typed while the boxes were on their way. It ends at a key that cannot be pressed again from here.
function typeAhead(keys) {
  for (const key of keys) {
    if (key === "Enter" && lastBox.tagName === "INPUT") return void save();
    if ([...key].length > 1 || !lastBox.setRangeText) return;
    lastBox.setRangeText(key, lastBox.selectionStart, lastBox.selectionEnd, "end");
    lastBox.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

// Resolves when the form is closed again.
export async function open({ action, item, field, words, lines }) {
  const closing = Promise.withResolvers();
  const mine = (editing = { action, item, section: "", seen: {}, typed: new Map(), ahead: [], closed: closing.resolve });
  document.getElementById("boxes").replaceChildren();
  await load(() => []).catch((error) => {
    editing = null;
    throw error;
  });
  if (editing !== mine) return;
  form.querySelector("h2").textContent = action === "add" ? "Add a fact" : "Fix this fact";
  kind.parentElement.hidden = mine.section === "profile";
  Object.assign(quote, { value: lines, selectionStart: 0, selectionEnd: 0 }).parentElement.hidden = !lines;
  complain("", notice);
  form.hidden = false;
  const named = boxes().find((box) => box.dataset.box.split(".")[0] === field);
  lastBox = inputOf(named ?? form.querySelector("[data-asked]") ?? lastBox);
  take(field || action === "add" ? words : "");
  if (lastBox.tagName === "INPUT") lastBox.select();
  typeAhead(mine.ahead);
  await closing.promise;
}

function close() {
  const { closed } = editing;
  editing = null;
  form.hidden = true;
  closed();
}

async function save() {
  await loading;
  if (!isOpen() || form.hidden || form.hasAttribute("aria-busy")) return;
  const mine = editing;
  const isFix = mine.action === "change" && mine.shown === mine.section;
  const filled = values(isFix ? changed() : boxes());
  const seen = isFix ? Object.fromEntries(Object.keys(filled).map((path) => [path, mine.seen[path]])) : {};
  form.setAttribute("aria-busy", "true");
  try {
    await send({ action: mine.action, items: [mine.item].filter(Boolean), section: mine.shown, values: filled, seen });
    if (editing === mine) close();
  } catch (error) {
    complain(error.message, editing === mine ? notice : undefined);
    if (error.status === 409 && editing === mine) await load(changed).catch(() => {}); // the fact may be gone
  } finally {
    form.removeAttribute("aria-busy");
  }
}

function move(row, step) {
  const other = step < 0 ? row.previousElementSibling : row.nextElementSibling;
  if (!step) row.nextElementSibling && row.remove();
  else if (other) row[step < 0 ? "after" : "before"](other); // the row itself stays put, and keeps the focus
}

function onKey(event) {
  const { target, key, altKey } = event;
  const [row, step] = [target.closest("#boxes li"), { ArrowUp: -1, ArrowDown: 1 }[key]];
  if (event.isComposing) return;
  if (form.hidden && key !== "Escape") {
    if (event.ctrlKey || event.metaKey) return void editing.ahead.push("Control");
    if (key !== "Shift" && !event.repeat) editing.ahead.push(altKey ? "Alt" : key);
  } else if (target === quote && (key === "Enter" || key === "Escape")) {
    take(key === "Enter" ? quote.value.slice(quote.selectionStart, quote.selectionEnd).trim() : "");
  } else if (key === "Escape") close();
  else if (altKey && event.code === "KeyW") quote.focus();
  else if (altKey && event.code === "KeyK") kind.focus();
  else if (key === "Enter" && (event.ctrlKey || event.metaKey || target.matches("#form select"))) save();
  else if (row && step && altKey) move(row, step);
  else if (row && step && !target.list) {
    row[step < 0 ? "previousElementSibling" : "nextElementSibling"]?.querySelector("input").focus();
  } else return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

if (form) {
  addEventListener("keydown", (event) => isOpen() && onKey(event), true);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save();
  });
  form.addEventListener("focusin", ({ target }) => {
    if (target.matches("#boxes :is(input, textarea, select)")) lastBox = target;
  });
  form.addEventListener("input", ({ target }) => {
    const people = target.closest("fieldset");
    if (people?.querySelector("li:last-child input").value) blankRow(people);
  });
  form.addEventListener("click", ({ target }) => {
    if (target.dataset.move) move(target.closest("li"), Number(target.dataset.move));
    else if (target.id === "cancel") close();
  });
  kind.addEventListener("change", () => {
    // A line's own text and date are proposed afresh for each kind; all else goes along.
    const isLine = editing.action === "add" && !document.getElementById(`check-${editing.item}`)?.querySelector(".label");
    const kept = () => (isLine ? changed() : [...boxes().filter((box) => valueOf(box).length), ...changed()]);
    loading = loading.then(() => isOpen() && load(kept)).catch((error) => complain(error.message, notice));
  });
  quote.addEventListener("beforeinput", (event) => event.preventDefault()); // `readonly` would hide the caret
  document.getElementById("source").addEventListener("pointerup", () => isOpen() && selectedWords() && take(selectedWords()));
}
