// The controls, and what they let through.

function fillControls() {
  const names = documents.map(({ name }) => name);
  for (const name of names) byId("documents").add(new Option(name));
  byId("document-menu").hidden = names.length < 2;
  if (names.length < 2) byId("across-documents").remove();
  if (names.length === 1) document.title = `${names[0]} · ${document.title}`;

  const counts = new Map();
  for (const { lemma } of predicates) counts.set(lemma, (counts.get(lemma) ?? 0) + 1);
  for (const lemma of [...counts.keys()].sort(new Intl.Collator("en").compare)) {
    byId("lemmas").append(new Option(`${lemma} (${counts.get(lemma)})`, lemma));
  }

  byId("threshold").disabled = predicates.every(({ implicit }) =>
    implicit.every(({ confidence }) => confidence === null),
  );
}

function readFilters() {
  return {
    lemma: byId("lemma").value,
    onlyImplicit: byId("only-implicit").checked,
    threshold: byId("threshold").valueAsNumber,
    order: byId("order").value,
  };
}

function setFilters({ lemma, onlyImplicit, threshold, order }) {
  // The page may have been written again since, with other predicates.
  byId("lemma").value = predicates.some((predicate) => predicate.lemma === lemma) ? lemma : "";
  byId("only-implicit").checked = onlyImplicit;
  byId("threshold").value = threshold;
  byId("order").value = order;
}

// Sets `isOffered`, and `shown`: the implicit arguments that pass the slider.
// A reader sees a predicate that is not notable only after asking for its lemma.
function filter(predicate, { lemma, onlyImplicit, threshold, isReviewing }) {
  const passes = ({ confidence }) => confidence === null || confidence >= threshold;
  const shown = predicate.implicit.filter(passes);
  const isWanted = lemma ? predicate.lemma === lemma : predicate.isNotable || isReviewing;
  const isOffered = isWanted && (shown.length > 0 || !onlyImplicit);
  if (isOffered === predicate.isOffered && shown.length === predicate.shown.length) return;
  Object.assign(predicate, { isOffered, shown });

  const { word } = predicate;
  const hasImplicit = isOffered && shown.length > 0;
  word.classList.toggle("predicate", isOffered);
  word.classList.toggle("filtered-out", !isOffered);
  word.classList.toggle("has-implicit", hasImplicit);
  word.role = isOffered ? "button" : null;
  word.title = hasImplicit ? counted(shown.length, "implicit argument") : "";
}

// On a small screen the filters fold away, so their button says how many are set.
function showFilters({ lemma, onlyImplicit, threshold }) {
  const set = [lemma, onlyImplicit, threshold].filter(Boolean).length;
  byId("show-filters").textContent = set ? `Filters (${set})` : "Filters";
  const { disabled, valueAsNumber } = byId("threshold");
  byId("threshold-value").textContent = disabled ? "none estimated" : valueAsNumber.toFixed(2);
}

function toggleFilters({ target }) {
  target.ariaExpanded = String(target.ariaExpanded !== "true");
}

function countsOf(offered) {
  const total = offered.reduce((sum, { shown }) => sum + shown.length, 0);
  const all = predicates.length;
  const part = offered.length < all ? `${figure(offered.length)} of ` : "";
  return [`Whole page: ${part}${counted(all, "predicate")}`, counted(total, "implicit argument")];
}
