// Shows a card's lines and words in the source.
const pane = document.getElementById("source");
const proofOf = (card) => JSON.parse(card?.dataset.proof ?? "[[], []]");
const rowAt = ([file, row]) => document.getElementById(`row-${file}-${row}`);

export const rowsOf = (card) => proofOf(card)[0].map(rowAt);

// A card's lines, with those beside them that gave no fact: a missing field is most often there.
export function linesAround(card) {
  const unread = (row) => (row?.matches(".unread") && !card.matches(".unread") ? [row] : []);
  const rows = rowsOf(card).flatMap((row) => [...unread(row.previousElementSibling), row, ...unread(row.nextElementSibling)]);
  return [...new Set(rows)].map((row) => row.textContent).join("\n");
}

export function reveal(element) {
  const frame = element.closest(".pane");
  if (!frame) return element.scrollIntoView({ block: "nearest" });
  const [inner, outer] = [element.getBoundingClientRect(), frame.getBoundingClientRect()];
  if (inner.top < outer.top + 40 || inner.bottom > outer.bottom) frame.scrollTop += inner.top - outer.top - outer.height / 4;
}

// Each field has one colour, on its card and in the source.
function underline(row, stretches, fields) {
  const letters = [...row.textContent]; // the server counts code points
  const pieces = [];
  let done = 0;
  for (const [, , start, end, field] of stretches.sort((one, other) => one[2] - other[2])) {
    if (start < done) continue;
    const mark = document.createElement("mark");
    Object.assign(mark, { textContent: letters.slice(start, end).join(""), title: field.replace("_", " ") });
    Object.assign(mark.dataset, { field, hue: Math.max(fields.indexOf(field), 0) % 6 });
    pieces.push(letters.slice(done, start).join(""), mark);
    done = end;
  }
  row.firstChild.replaceChildren(...pieces, letters.slice(done).join(""));
}

export function show(card) {
  for (const row of pane?.querySelectorAll(".selected") ?? []) {
    row.classList.remove("selected");
    row.firstChild.replaceChildren(row.textContent);
  }
  const [rows, words] = [rowsOf(card), proofOf(card)[1]];
  const onCard = [...card.querySelectorAll("[data-field]")];
  for (const [place, field] of onCard.entries()) {
    field.dataset.hue = place % 6;
    field.classList.toggle("unnumbered", place >= 9);
  }
  const fields = [...new Set([...onCard.map((field) => field.dataset.field), ...words.map((one) => one[4])])];
  for (const row of rows) {
    row.classList.add("selected");
    underline(row, words.filter((one) => rowAt(one) === row), fields);
  }
  if (rows.length) reveal(rows[0]);
}

export function selectedWords() {
  const selection = getSelection();
  const isInside = pane?.contains(selection.anchorNode) && pane.contains(selection.focusNode);
  return isInside ? selection.toString().trim() : "";
}
