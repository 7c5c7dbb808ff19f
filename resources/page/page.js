// Reads the records, and keeps the text and the panel in step with the reader's choices.

const byId = (id) => document.getElementById(id);
const text = document.querySelector("main");
const panel = document.querySelector("aside");
const articles = [...document.querySelectorAll("article")];
const predicates = articles.flatMap(predicatesOf);
const predicateAt = new Map(predicates.map((predicate) => [predicate.word, predicate]));

let offered = []; // the predicates that pass the filters
let chosen = null;
let tabStop = null; // the one word that Tab reaches, so that Tab also leaves the text

// Each record gains its `word`; records and arguments gain `home`, the sentence that holds them.
function predicatesOf(article) {
  const sentences = [...article.querySelectorAll("p")].map((paragraph) => new Sentence(paragraph));
  const byIndex = new Map(sentences.map((sentence) => [sentence.index, sentence]));
  return sentences.flatMap((home) =>
    JSON.parse(home.paragraph.nextElementSibling.textContent).map((record) => {
      for (const argument of [...record.explicit, ...record.implicit]) {
        argument.home = byIndex.get(argument.sentence);
      }
      return { ...record, home, word: home.tokens[record.token] };
    }),
  );
}

function confidentArguments({ implicit }) {
  const threshold = byId("threshold").valueAsNumber;
  return implicit.filter(({ confidence }) => confidence === null || confidence >= threshold);
}

function applyFilters() {
  const lemma = byId("lemma").value;
  const onlyImplicit = byId("only-implicit").checked;
  let total = 0;
  offered = [];
  for (const predicate of predicates) {
    const count = confidentArguments(predicate).length;
    const passes = (!lemma || predicate.lemma === lemma) && (count > 0 || !onlyImplicit);
    markPredicate(predicate.word, passes, count);
    if (passes) {
      offered.push(predicate);
      total += count;
    }
  }
  byId("threshold-value").textContent = byId("threshold").valueAsNumber.toFixed(2);
  byId("counts").textContent =
    `${counted(offered.length, "predicate")}, ${counted(total, "implicit argument")}`;
  byId("previous").disabled = byId("next").disabled = offered.length === 0;
  choose(offered.includes(chosen) ? chosen : null);
}

function markPredicate(word, isOffered, implicitCount) {
  word.classList.toggle("predicate", isOffered);
  word.classList.toggle("has-implicit", isOffered && implicitCount > 0);
  word.role = isOffered ? "button" : null;
  word.ariaDescription =
    isOffered && implicitCount > 0 ? counted(implicitCount, "implicit argument") : null;
}

function choose(predicate) {
  const hadFocus = document.activeElement === tabStop;
  chosen?.word.removeAttribute("aria-current");
  chosen = predicate;
  chosen?.word.setAttribute("aria-current", "true");

  const shown = chosen ? [...chosen.explicit, ...confidentArguments(chosen)] : [];
  highlight(shown);
  byId("details").replaceChildren(...(chosen ? describe(chosen, shown) : []));

  tabStop?.removeAttribute("tabindex");
  tabStop = (chosen ?? offered.find(({ word }) => word === tabStop) ?? offered[0])?.word;
  tabStop?.setAttribute("tabindex", "0");
  if (hadFocus) tabStop?.focus({ preventScroll: true });
}

function reveal(predicate) {
  choose(predicate);
  panel.scrollTop = 0;
  predicate.word.scrollIntoView({ block: "nearest" });
}

// Move along the offered predicates. With none chosen, start from the part of the text in view.
function step(direction) {
  if (offered.length === 0) return;
  const { top } = text.getBoundingClientRect();
  const position = chosen
    ? offered.indexOf(chosen) + direction
    : offered.findIndex(({ word }) => word.getBoundingClientRect().top >= top);
  reveal(offered.at(position % offered.length));
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.target.closest("form")) return;
  const focused = predicateAt.get(event.target);
  if (event.key === "ArrowRight" || event.key === "ArrowLeft") {
    chosen ??= focused;
    step(event.key === "ArrowRight" ? 1 : -1);
    if (!event.target.closest("nav")) tabStop?.focus({ preventScroll: true });
  } else if (focused && (event.key === "Enter" || event.key === " ")) {
    reveal(focused);
  } else if (event.key === "Escape") {
    choose(null);
  } else {
    return;
  }
  event.preventDefault();
}

function onClick({ target }) {
  if (!target.matches(".predicate")) return;
  reveal(predicateAt.get(target));
  target.focus({ preventScroll: true });
}

// The menu of documents names the one in view, unless the reader is busy choosing from it.
function onScroll() {
  const menu = byId("documents");
  if (menu === document.activeElement) return;
  const { top } = text.getBoundingClientRect();
  menu.selectedIndex = articles.findIndex((article) => article.getBoundingClientRect().bottom > top);
}

function fillControls() {
  const counts = new Map();
  for (const { lemma } of predicates) counts.set(lemma, (counts.get(lemma) ?? 0) + 1);
  for (const lemma of [...counts.keys()].sort(new Intl.Collator("en").compare)) {
    byId("lemma").add(new Option(`${lemma} (${counts.get(lemma)})`, lemma));
  }
  const names = articles.map((article) => article.querySelector("h2").textContent);
  for (const name of names) byId("documents").add(new Option(name));
  byId("documents").parentElement.hidden = names.length < 2;
  if (names.length === 1) document.title = `${names[0]} · ${document.title}`;
  byId("confidence").hidden = predicates.every(({ implicit }) =>
    implicit.every(({ confidence }) => confidence === null),
  );
  byId("controls").hidden = panel.hidden = false;
}

fillControls();
applyFilters();

byId("threshold").addEventListener("input", applyFilters);
byId("only-implicit").addEventListener("change", applyFilters);
byId("lemma").addEventListener("change", ({ target }) => {
  applyFilters();
  if (target.value && !chosen && offered.length > 0) reveal(offered[0]);
});
byId("documents").addEventListener("change", ({ target }) => {
  choose(null);
  articles[target.selectedIndex].scrollIntoView();
});
byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
text.addEventListener("click", onClick);
text.addEventListener("scroll", onScroll);
document.addEventListener("keydown", onKey);
window.addEventListener("resize", fitLabels);
