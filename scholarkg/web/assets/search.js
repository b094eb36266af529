// Filters the index as the user types, and keeps the question in the address.
const PAGE = 50;
const form = document.getElementById("search");
const results = document.getElementById("results");
const more = document.getElementById("more");

// Letters that Unicode does not take apart, and those that are also typed as two.
const [PLAIN, DOUBLED] = window.searchLetters;
const JOINER = /['’‘`ʻʼ.\p{Pd}]/gu;
const [WHOLE_WORD, WORD_START, INSIDE, NOWHERE] = [0, 1, 2, 3];

const respell = (text, letters) => text.replace(/[^\0-\x7f]/g, (letter) => letters[letter] ?? letter);
const fold = (text) => respell(text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase(), PLAIN);
const spaced = (text) => text.replace(JOINER, " ").replace(/[^\p{L}\p{N}+#]+/gu, " ").trim();

// Müller is also Mueller, and Xiao-Ming also Xiaoming.
function spellings(text) {
  const lower = text.normalize().toLowerCase();
  const folded = [...new Set([lower, respell(lower, DOUBLED)])].map(fold);
  return [...new Set(folded.flatMap((one) => [one, one.replace(JOINER, "")]))].map(spaced);
}

const entries = window.searchIndex.map(([kind, name, slug, note, otherNames, identifiers, isMember]) => {
  const names = ` ${[name, ...otherNames].flatMap(spellings).join(" | ")} `;
  return { kind, name, slug, note, names, identifiers, isMember };
});
let found = [];

// How well an entry's names hold all the words of one spelling of the question.
function matcher(spelling) {
  const tests = spelling.split(" ").map((word) => {
    const split = new RegExp(` ${[...word].map((letter) => `[${letter}]`).join(" ?")} `, "u"); // Xiao Ming
    return (names) => {
      if (!names.includes(word)) return split.test(names) ? INSIDE : NOWHERE;
      return names.includes(` ${word} `) ? WHOLE_WORD : names.includes(` ${word}`) ? WORD_START : INSIDE;
    };
  });
  return (names) => Math.max(...tests.map((test) => test(names)));
}

// The best match first; among equals, members, and then a whole name.
function ranked(candidates, question) {
  const asked = spellings(question);
  const matchers = asked.map(matcher);
  // A DOI or the like, bare or as an address. A year or a word would be in too many.
  const identifier = question.toLowerCase().match(/^(?:https?:\/\/[^/]+\/|[a-z]+: ?)?((?=.*\d)\S{7,})$/)?.[1];
  const match = ({ names, identifiers }) =>
    identifier && identifiers.some((one) => one.includes(identifier))
      ? identifiers.some((one) => one.endsWith(identifier)) ? WHOLE_WORD : WORD_START
      : Math.min(...matchers.map((matches) => matches(names)));
  const isWhole = ({ names }) => asked.some((spelling) => `|${names}|`.includes(`| ${spelling} |`));
  return candidates
    .map((entry) => ({ entry, rank: match(entry) }))
    .filter(({ rank }) => rank < NOWHERE)
    .map((one) => ({ ...one, isWhole: isWhole(one.entry) }))
    .sort((a, b) => a.rank - b.rank || b.entry.isMember - a.entry.isMember || b.isWhole - a.isWhole)
    .map(({ entry }) => entry);
}

function search() {
  const question = form.q.value.trim();
  const kind = form.kind.value;
  const candidates = entries.filter((entry) => !kind || entry.kind === kind);
  found = question ? ranked(candidates, question) : candidates;
  document.getElementById("status").textContent = found.length
    ? `${found.length.toLocaleString("en")} found`
    : "Nothing found. Try fewer words.";
  results.replaceChildren();
  showMore();
}

function showMore() {
  const shown = results.children.length;
  results.append(...found.slice(shown, shown + PAGE).map(row));
  more.hidden = results.children.length === found.length;
  return results.children[shown];
}

function row({ kind, name, slug, note }) {
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const item = element("li");
  item.append(
    element("a", { href: `node/${slug}${form.dataset.suffix}`, textContent: name }),
    element("span", { className: "label", textContent: kind }),
    element("span", { className: "detail", textContent: note }),
  );
  return item;
}

form.addEventListener("input", () => {
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
  search();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  results.querySelector("a")?.focus();
});
more.addEventListener("click", () => showMore().querySelector("a").focus());

const asked = new URLSearchParams(location.search);
form.q.value = asked.get("q") ?? "";
form.kind.value = asked.get("kind") ?? "";
search();
