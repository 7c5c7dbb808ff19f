// Keeps the text and the panel in step with the reader's choices.

const VISIT_KEY = `visit:${location.pathname}:${text.querySelector("data")?.value}:${sentences.length}`;

let offered = []; // the predicates that pass the filters, in the order of the text
let wanted = null; // the reader's choice, which outlasts a filter that hides it
let chosen = null; // the same, while it is offered
let isReviewing = false;
let review = null; // of the chosen predicate
let turn = null; // where the review's order has got to, which a click on another word leaves alone
let isPointing = false; // the last input came from a pointer, not from a key

function applyFilters() {
  // A review judges every filler, so the slider hides none.
  const filters = { ...readFilters(), isReviewing, ...(isReviewing && { threshold: 0 }) };
  const shownBefore = chosen?.shown.length;
  for (const predicate of predicates) filter(predicate, filters);
  offered = predicates.filter(({ isOffered }) => isOffered);
  showFilters(filters);
  byId("previous").disabled = byId("next").disabled = offered.length === 0;
  if (!predicateAt.get(tabStop)?.isOffered) moveTabStop();
  // Drawing the same choice again would close the tables that the reader has opened.
  if (!chosen?.isOffered || chosen.shown.length !== shownBefore) choose(wanted);
  else showStatus();
}

function choose(predicate) {
  chosen?.word.removeAttribute("aria-current");
  wanted = predicate;
  chosen = predicate?.isOffered ? predicate : null;
  chosen?.word.setAttribute("aria-current", "true");
  text.classList.toggle("has-choice", chosen !== null);
  review = chosen && isReviewing ? new Review(chosen, draw, () => offerUnfinished(currentDocument())) : null;
  byId("heading").replaceChildren(...(chosen ? heading(chosen) : []));
  showMentions(isReviewing ? null : chosen);
  byId("scroller").scrollTop = 0;
  draw();
}

function draw() {
  const focused = document.activeElement;
  highlight(highlightedArguments());
  text.classList.toggle("selecting", Boolean(review?.selection));
  byId("details").replaceChildren(...(review?.form() ?? (chosen ? describe(chosen) : [])));
  byId("actions").replaceChildren(...actions());
  if (!focused.isConnected) {
    const twin = [...panel.querySelectorAll("[name]:enabled")].find(({ name }) => name === focused.name);
    (twin ?? text).focus({ preventScroll: true });
  }
  const leading = byId("details").querySelector(review ? "li[aria-current]" : "li.implicit");
  leading?.scrollIntoView({ block: "nearest" });
  byId("announcement").textContent = (review && leading?.innerText) ?? "";
  showStatus();
}

// Undo stays within reach after the last predicate.
function actions() {
  const button = commandButton("undo", "Undo", "U", undo);
  button.disabled = undoStack.length === 0;
  return review?.actions(button) ?? (button.disabled ? [] : [button]);
}

function highlightedArguments() {
  return review?.highlights() ?? (chosen ? [...chosen.explicit, ...chosen.shown] : []);
}

function showStatus() {
  const lines = isReviewing ? progress() : countsOf(offered);
  // The same words again would be read out again.
  if (byId("counts").textContent !== lines.join("\n")) byId("counts").textContent = lines.join("\n");
  byId("save").disabled = !predicates.some(isFinished);
  showPosition();
}

// Runs after every scroll and every change.
function showPosition() {
  const isSeen = chosen && isInView(chosen.word);
  byId("documents").selectedIndex = isSeen ? articles.indexOf(chosen.home.article) : documentInView();
  const words = chosen ? "" : whereabouts();
  if (byId("whereabouts").textContent !== words) byId("whereabouts").textContent = words;
  const visit = { filters: readFilters(), wanted: wanted?.key, isReviewing, place: place() };
  keep("sessionStorage", VISIT_KEY, visit);
}

function whereabouts() {
  if (offered.length === 0) return predicates.length ? "No predicate passes the filters." : "";
  if (isReviewing && offered.every(isFinished)) {
    const which = offered.length < predicates.length ? "that passes the filters " : "";
    return `Every predicate ${which}is reviewed. Save writes them to a file.`;
  }
  const own = isReviewing ? currentDocument().predicates : [];
  if (own.length > 0 && own.every(isFinished)) return "Every predicate of this document is reviewed.";
  if (offeredInView().length > 0) return "";
  const above = countAbove(offered);
  return `None in view: ${figure(above)} above, ${figure(offered.length - above)} below.`;
}

function reveal(predicate) {
  choose(predicate);
  scrollToPredicate(predicate, highlightedArguments().filter(({ isImplicit }) => isImplicit));
  if (!document.activeElement.closest("nav, #mentions, #actions, select")) focusOn(predicate.word);
  showPosition();
}

function revealPastFilters(predicate) {
  if (!predicate.isOffered) {
    setFilters({ ...readFilters(), lemma: "", onlyImplicit: false });
    applyFilters();
  }
  reveal(predicate);
}

// A step starts from the choice while some of it is in view, and otherwise from what is.
function step(direction) {
  if (offered.length === 0) return;
  if (isReviewing) return stepInReview(direction);
  const isSeen = ({ home, span }) => home.tokens.slice(...span).some(isInView);
  const current = chosen ?? predicateAt.get(document.activeElement);
  if (current && (isInView(current.word) || highlightedArguments().some(isSeen))) {
    return reveal(neighbourIn(offered, current, direction));
  }
  const inView = offeredInView().at(direction > 0 ? 0 : -1);
  reveal(inView ?? offered.at((countAbove(offered) + Math.min(direction, 0)) % offered.length));
}

function stepToMention(direction) {
  revealPastFilters(neighbourIn(mentionsOf(chosen), chosen, direction));
}

function neighbourIn(members, member, direction) {
  return members.at((members.indexOf(member) + direction) % members.length);
}

function currentDocument() {
  return chosen?.home.document ?? documents[byId("documents").selectedIndex];
}

function reviewOrder() {
  const { value } = byId("order");
  if (value === "text") return offered;
  if (value === "page") return byConfidence(offered);
  return byConfidence(offered).sort((a, b) => a.home.document.order - b.home.document.order);
}

function stepInReview(direction) {
  const order = reviewOrder();
  const own = order.filter(({ home }) => home.document === currentDocument());
  turn = chosen ? neighbourIn(order, chosen, direction) : (own.find(isUnfinished) ?? own[0] ?? order[0]);
  reveal(turn);
}

// The review finishes this document before it goes on, unless its order is that of the whole page.
function offerUnfinished(current) {
  const order = reviewOrder();
  const from = (members, start) => [...members.slice(start), ...members.slice(0, start)];
  const start = Math.max(0, order.indexOf(order === offered ? chosen : turn));
  const open = from(order, start).filter(isUnfinished);
  const distance = ({ home }) => (home.document.order - current.order + documents.length) % documents.length;
  if (byId("order").value !== "page") open.sort((a, b) => distance(a) - distance(b));
  [turn] = open;
  if (turn) reveal(turn);
  else choose(null);
}

// It returns to the predicate and the role of the last step, wherever the review has got to since.
function undo() {
  if (undoStack.length === 0) return;
  const { predicate, slot } = undoStep();
  if (predicate !== chosen) turn = predicate;
  revealPastFilters(predicate);
  if (slot) review.moveTo(slot);
  draw();
}

async function onFile({ target }) {
  const [file] = target.files;
  if (!file) return;
  loadReview(file.name, await file.text());
  target.value = ""; // so that the same file can be chosen again
  if (chosen && isFinished(chosen)) onOrder();
  else choose(wanted);
}

function isUnfinished(predicate) {
  return !isFinished(predicate);
}

function setReviewing(isOn) {
  isReviewing = isOn;
  byId("review").ariaPressed = String(isOn);
  byId("details").ariaLive = isOn ? "off" : "polite";
  document.body.classList.toggle("reviewing", isOn);
  applyFilters();
  choose(wanted);
}

// A review begins with the predicate that the reader is looking at, if there is one.
function onReview() {
  const seen = chosen && isInView(chosen.word) ? chosen : null;
  setReviewing(!isReviewing);
  turn = null;
  if (seen?.isOffered) reveal(seen);
  else if (isReviewing) onOrder();
}

function onOrder() {
  const current = documents[byId("documents").selectedIndex];
  turn = null;
  choose(null);
  offerUnfinished(current);
}

// A filter never scrolls the text.
function onLemma({ target }) {
  applyFilters();
  turn = null;
  const [first] = offeredInView();
  if (!target.value || !first || (chosen && isInView(chosen.word))) return;
  choose(first);
  keepInView(first.word);
}

// The panel of a narrow screen can grow over the word that was chosen.
function keepInView(word) {
  if (word.getBoundingClientRect().bottom > text.getBoundingClientRect().bottom) {
    word.scrollIntoView({ block: "nearest" });
  }
}

function onDocument({ target }) {
  const article = articles[target.selectedIndex];
  choose(null);
  const first = sentences.find((sentence) => sentence.article === article);
  if (first) layOutAround(first);
  article.scrollIntoView();
  showPosition();
  if (!isReviewing) return;
  turn = reviewOrder().find((each) => each.home.article === article && isUnfinished(each));
  if (turn) reveal(turn);
}

// Once the pointer has used a control, the keys act on the text again. Else the A of "accept" would
// choose from a menu, and Enter would press a button a second time.
function releaseFocus({ type, target }) {
  const controls = type === "change" ? "select, #only-implicit" : "button";
  if (isPointing && target.closest(controls)) text.focus({ preventScroll: true });
}

function onKey(event) {
  isPointing = false;
  if (takesKey(event)) event.preventDefault();
}

function takesKey(event) {
  const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (key === "Tab") prepareForTab(chosen?.word);
  if (isReviewing && (ctrlKey || metaKey) && key === "s") {
    saveReview();
    return true;
  }
  if (altKey || ctrlKey || metaKey) return false;

  const pages = { PageUp: -1, PageDown: 1 }[key];
  if (pages) {
    turnPage(pages);
    return true;
  }
  const isPress = key === "Enter" || key === " ";
  const belongsToControl = isPress ? "button, summary, select, input" : "select, #threshold";
  if (key !== "Escape" && target.matches(belongsToControl)) return false;

  const focused = predicateAt.get(target);
  const direction = shiftKey ? 0 : { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (isPress && focused && !(review && (focused === chosen || review.selection))) reveal(focused);
  else if (review?.onKey(event)) return true;
  else if (isReviewing && !review?.selection && key.toLowerCase() === "u") event.repeat || undo();
  else if (chosen && !isReviewing && key.toLowerCase() === "m") stepToMention(shiftKey ? -1 : 1);
  else if (direction) step(direction);
  else if (key === "Escape") choose(null);
  else return false;
  return true;
}

// A drag that ends outside the text clicks the body. The text stays where it is under the pointer.
function onClick({ target }) {
  if (target !== document.body && !text.contains(target)) return;
  if (review?.onClick(target)) return focusOn();
  const predicate = predicateAt.get(target);
  if (!predicate?.isOffered) return;
  choose(predicate);
  focusOn(target);
  keepInView(target);
}

// Another tab of this page has changed the review.
function onStorage({ key }) {
  const changed = predicates.filter((predicate) => key?.endsWith(predicate.key));
  recallJudgements(changed);
  forgetSteps(changed);
  if (review && changed.includes(chosen)) draw();
  else showStatus();
}

function start() {
  const visit = recall("sessionStorage", VISIT_KEY);
  history.scrollRestoration = "manual";
  fillControls();
  restoreReview();
  byId("controls").hidden = panel.hidden = false;
  if (visit) setFilters(visit.filters);
  wanted = predicates.find(({ key }) => key === visit?.wanted) ?? null;
  setReviewing(visit?.isReviewing ?? false);
  if (visit?.place) scrollToPlace(visit.place);
  showPosition();
}

start();

byId("threshold").addEventListener("input", applyFilters);
byId("only-implicit").addEventListener("change", applyFilters);
byId("lemma").addEventListener("change", onLemma);
byId("order").addEventListener("change", onOrder);
byId("documents").addEventListener("change", onDocument);
byId("show-filters").addEventListener("click", toggleFilters);
byId("review").addEventListener("click", onReview);
byId("save").addEventListener("click", saveReview);
byId("load").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", onFile);
byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
byId("previous-mention").addEventListener("click", () => stepToMention(-1));
byId("next-mention").addEventListener("click", () => stepToMention(1));
// Firefox does not scroll to a control that is partly in view.
byId("details").addEventListener("focusin", ({ target }) => {
  if (!isPointing) target.scrollIntoView({ block: "nearest" });
});
text.addEventListener("scroll", showPosition);
document.addEventListener("pointerdown", () => (isPointing = true));
document.addEventListener("click", releaseFocus, { capture: true });
document.addEventListener("change", releaseFocus, { capture: true });
document.addEventListener("click", onClick);
document.addEventListener("keydown", onKey);
window.addEventListener("resize", fitLabels);
window.addEventListener("popstate", ({ state }) => sentences[state?.order] && scrollToPlace(state));
window.addEventListener("storage", onStorage);
window.addEventListener("beforeunload", (event) => hasUnkeptWork && event.preventDefault());
