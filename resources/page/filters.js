// The controls, and what they let through.

function fillControls(articles, predicates) {
  const names = articles.map((article) => article.querySelector("h2").textContent);
  for (const name of names) byId("documents").add(new Option(name));
  byId("documents").parentElement.hidden = names.length < 2;
  if (names.length === 1) document.title = `${names[0]} · ${document.title}`;

  const counts = new Map();
  for (const { lemma } of predicates) counts.set(lemma, (counts.get(lemma) ?? 0) + 1);
  for (const lemma of [...counts.keys()].sort(new Intl.Collator("en").compare)) {
    byId("lemma").add(new Option(`${lemma} (${counts.get(lemma)})`, lemma));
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
  };
}

// Sets `isOffered`, and `shown`: the implicit arguments that pass the slider.
function filter(predicate, { lemma, onlyImplicit, threshold }) {
  const passes = ({ confidence }) => confidence === null || confidence >= threshold;
  const shown = predicate.implicit.filter(passes);
  const isOffered = (!lemma || predicate.lemma === lemma) && (shown.length > 0 || !onlyImplicit);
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

function showCounts(offered) {
  const total = offered.reduce((sum, { shown }) => sum + shown.length, 0);
  byId("predicate-count").textContent = counted(offered.length, "predicate");
  byId("argument-count").textContent = counted(total, "implicit argument");
  byId("previous").disabled = byId("next").disabled = offered.length === 0;
  const { disabled, valueAsNumber } = byId("threshold");
  byId("threshold-value").textContent = disabled ? "none estimated" : valueAsNumber.toFixed(2);
}
