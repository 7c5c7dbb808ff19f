// Keeps the text and the panel in step with the reader's choices.

const text = document.querySelector("main");
const panel = document.querySelector("aside");
const articles = [...document.querySelectorAll("article")];
const predicates = articles.flatMap(predicatesOf);
const predicateAt = new Map(predicates.map((predicate) => [predicate.word, predicate]));

let offered = []; // the predicates that pass the filters
let chosen = null;
let tabStop = null; // the one word that Tab reaches, so that Tab also leaves the text

function applyFilters() {
  const filters = readFilters();
  const shownBefore = chosen?.shown.length;
  for (const predicate of predicates) filter(predicate, filters);
  offered = predicates.filter(({ isOffered }) => isOffered);
  showCounts(offered);
  // Drawing the same choice again would close the tables that the reader has opened.
  if (!chosen?.isOffered) choose(null);
  else if (chosen.shown.length !== shownBefore) choose(chosen);
}

function choose(predicate) {
  chosen?.word.removeAttribute("aria-current");
  chosen = predicate;
  chosen?.word.setAttribute("aria-current", "true");
  text.classList.toggle("has-choice", chosen !== null);

  // Highlighting moves words in the tree, which takes the focus from them.
  const hadFocus = document.activeElement === tabStop;
  highlight(chosen ? [...chosen.explicit, ...chosen.shown] : []);
  byId("details").replaceChildren(...(chosen ? describe(chosen) : []));
  moveTabStop(chosen ?? offered.find(({ word }) => word === tabStop) ?? offered[0]);
  if (hadFocus) tabStop?.focus({ preventScroll: true });
}

function moveTabStop(predicate) {
  tabStop?.removeAttribute("tabindex");
  tabStop = predicate?.word;
  tabStop?.setAttribute("tabindex", "0");
}

function select(predicate) {
  choose(predicate);
  panel.scrollTop = 0;
  byId("documents").selectedIndex = articles.indexOf(predicate.home.paragraph.parentElement);
}

// Bring the predicate into view, with the sentences of its arguments if they fit.
function reveal(predicate) {
  select(predicate);
  const box = ({ home }) => home.paragraph.getBoundingClientRect();
  for (const argument of predicate.shown) {
    const [a, b] = [argument, predicate].map(box);
    const fits = Math.max(a.bottom, b.bottom) - Math.min(a.top, b.top) < text.clientHeight;
    if (fits) argument.home.paragraph.scrollIntoView({ block: "nearest" });
  }
  predicate.word.scrollIntoView({ block: "nearest" });
}

// The first offered predicate that is not above the part of the text in view, or else the last.
function firstInView() {
  const { top } = text.getBoundingClientRect();
  const isBelow = ({ home }) => home.paragraph.getBoundingClientRect().top >= top;
  return offered.find(isBelow) ?? offered.at(-1);
}

function step(direction, from = chosen) {
  if (offered.length === 0) return;
  reveal(from ? offered.at((offered.indexOf(from) + direction) % offered.length) : firstInView());
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const focused = predicateAt.get(event.target);
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (direction && !event.target.matches("select, #threshold")) {
    step(direction, chosen ?? focused);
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

// The text stays where it is under the pointer, unless the panel has grown over the word.
function onClick({ target }) {
  const predicate = predicateAt.get(target);
  if (!predicate?.isOffered) return;
  select(predicate);
  target.focus({ preventScroll: true });
  if (target.getBoundingClientRect().bottom > text.getBoundingClientRect().bottom) {
    target.scrollIntoView({ block: "nearest" });
  }
}

function onLemma({ target }) {
  applyFilters();
  if (target.value && !chosen && offered.length > 0) reveal(offered[0]);
}

function onDocument({ target }) {
  choose(null);
  articles[target.selectedIndex].scrollIntoView();
  moveTabStop(firstInView());
}

// The menu of documents always names one that is in view.
function onScroll() {
  const view = text.getBoundingClientRect();
  const isInView = (article) => {
    const { top, bottom } = article.getBoundingClientRect();
    return top < view.bottom && bottom > view.top;
  };
  const menu = byId("documents");
  if (!isInView(articles[menu.selectedIndex])) menu.selectedIndex = articles.findIndex(isInView);
}

fillControls(articles, predicates);
applyFilters();
byId("controls").hidden = panel.hidden = false;

byId("threshold").addEventListener("input", applyFilters);
byId("only-implicit").addEventListener("change", applyFilters);
byId("lemma").addEventListener("change", onLemma);
byId("documents").addEventListener("change", onDocument);
byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
text.addEventListener("click", onClick);
text.addEventListener("scroll", onScroll);
document.addEventListener("keydown", onKey);
window.addEventListener("resize", fitLabels);
