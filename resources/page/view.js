// What part of the text is in view, and how the view and the focus move.

const NEIGHBOURS = 25; // more sentences than a screen holds
const HEADING_HEIGHT = 48;

let tabStop = text; // the one word that Tab reaches, so that Tab also leaves the text

function isInView(node) {
  const [view, box] = [text, node].map((each) => each.getBoundingClientRect());
  const middle = (box.top + box.bottom) / 2;
  return view.top < middle && middle < view.bottom;
}

// The position of the first item that ends below `line`, by bisection.
function firstBelow(items, nodeOf, line) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (nodeOf(items[middle]).getBoundingClientRect().bottom > line) high = middle;
    else low = middle + 1;
  }
  return low;
}

function sentencesInView() {
  const { top, bottom } = text.getBoundingClientRect();
  const [first, last] = [top, bottom].map((line) => firstBelow(sentences, (s) => s.paragraph, line));
  return sentences.slice(first, last + 1);
}

// Those that stand clear of the edges, which the browser can focus without scrolling.
function offeredInView() {
  const view = text.getBoundingClientRect();
  const margin = parseFloat(getComputedStyle(text).scrollPaddingTop);
  const isClear = ({ top, bottom }) => view.top + margin <= top && bottom <= view.bottom - margin;
  return sentencesInView()
    .flatMap((sentence) => sentence.predicates)
    .filter(({ isOffered, word }) => isOffered && isClear(word.getBoundingClientRect()));
}

// How many of these predicates, in text order, lie above the middle of the view.
function countAbove(members) {
  const { top, bottom } = text.getBoundingClientRect();
  return firstBelow(members, ({ word }) => word, (top + bottom) / 2);
}

// The position of the document at the top of the view, unless only its last margin is left there.
function documentInView() {
  const line = text.getBoundingClientRect().top + HEADING_HEIGHT;
  return Math.min(firstBelow(articles, (article) => article, line), articles.length - 1);
}

// A sentence out of view has only an estimated height. A jump lands well once those around its
// target have their true ones.
function layOutAround({ order }) {
  const around = sentences.slice(Math.max(0, order - NEIGHBOURS), order + NEIGHBOURS);
  for (const { paragraph } of around) paragraph.classList.add("laid-out");
}

function scrollToToken(home, token, block = "nearest") {
  layOutAround(home);
  home.tokens[token].scrollIntoView({ block });
}

// Bring a predicate into view, with the sentences of these arguments if they fit.
function scrollToPredicate({ home, token, word }, args) {
  if (!isInView(word)) scrollToToken(home, token, isNear(home) ? "nearest" : "center");
  const box = ({ paragraph }) => paragraph.getBoundingClientRect();
  for (const argument of args) {
    const [a, b] = [argument.home, home].map(box);
    const fits = Math.max(a.bottom, b.bottom) - Math.min(a.top, b.top) < text.clientHeight;
    if (fits) argument.home.paragraph.scrollIntoView({ block: "nearest" });
  }
  scrollToToken(home, token);
}

function isNear({ order }) {
  return sentencesInView().some((sentence) => Math.abs(sentence.order - order) <= 1);
}

// A place is a sentence and its distance from the top, since estimated heights change on reload.
function place() {
  const [first] = sentencesInView();
  return first ? { order: first.order, offset: offsetOf(first) } : null;
}

function scrollToPlace({ order, offset }) {
  layOutAround(sentences[order]);
  text.scrollTop += offsetOf(sentences[order]) - offset;
}

function offsetOf({ paragraph }) {
  return paragraph.getBoundingClientRect().top - text.getBoundingClientRect().top;
}

// As with any link within a page, the keys then act on the text, and Back returns.
function follow(home, token) {
  const [from, isJump] = [place(), !isInView(home.tokens[token])];
  scrollToToken(home, token, isJump ? "center" : "nearest");
  text.focus({ preventScroll: true });
  if (!isJump) return;
  history.replaceState(from, "");
  history.pushState(place(), "");
}

function turnPage(direction) {
  text.scrollBy(0, direction * (text.clientHeight - HEADING_HEIGHT));
}

// Without a word to stop at, the text itself is the stop.
function moveTabStop(word = text) {
  if (word === tabStop) return;
  if (document.activeElement === tabStop) text.focus({ preventScroll: true });
  tabStop.removeAttribute("tabindex");
  text.tabIndex = -1;
  tabStop = word;
  tabStop.tabIndex = 0;
}

function focusOn(word) {
  moveTabStop(word);
  tabStop.focus({ preventScroll: true });
}

// The browser scrolls to whatever Tab reaches, so the stop moves into view just before.
function prepareForTab(preferred) {
  const words = offeredInView().map(({ word }) => word);
  moveTabStop([tabStop, preferred].find((word) => words.includes(word)) ?? words[0]);
}
