// Saves a review as event records, and loads one into a page whose text may have changed since.

// Words at the same distance from their old place must agree this often to show a moved sentence.
const LEAST_VOTES = 3;
const NOT_FOUND = "its words or its roleset have changed, or its document is not on this page";

// Saving

function saveReview() {
  const lines = predicates.filter(isFinished).map(reviewedLine);
  const begun = predicates.filter(isBegun);
  const name = `${pageName()}.reviewed.jsonl`;
  if (lines.length > 0) {
    const download = element("a");
    download.href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
    download.download = name;
    download.click();
    hasUnkeptWork &&= begun.length > 0;
  }
  if (lines.length > 0 && begun.length === 0) return hideNotice("saved");
  const message = lines.length ? `Saved ${counted(lines.length, "predicate")} as ${name}.` : "Nothing to save yet.";
  showNotice("saved", message, {
    title: `Left out: ${counted(begun.length, "half-judged predicate")}`,
    items: begun.map(begunItem),
  });
}

function begunItem(predicate) {
  const { home, word } = predicate;
  const button = element("button", "link", word.textContent);
  button.addEventListener("click", () => revealPastFilters(predicate));
  return [button, ` (${home.document.name}, sentence ${home.index})`];
}

function reviewedLine(predicate) {
  const record = {
    ...predicate.record,
    arguments: argumentsIn(predicate).map((argument) => argument.record),
    ...(predicate.judgement.isRejected && { status: null, status_confidence: null, instance: null, rejected: true }),
    reviewed: true,
  };
  // JSON allows these as they are, but many readers take them for line ends.
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(record).replace(/[\x85\u2028\u2029]/g, escaped)}\n`;
}

function pageName() {
  const name = location.pathname.split("/").at(-1).replace(/\.html?$/, "") || "page";
  try {
    return decodeURIComponent(name);
  } catch {
    return name; // a name that is not UTF-8 must not stop the saving
  }
}

// Loading

// It is one step, which Undo takes back.
function loadReview(fileName, content) {
  let records;
  try {
    records = reviewedRecords(content);
  } catch ({ message }) {
    return showNotice("loaded", `Cannot load ${fileName}: ${message}. Choose a file that Save wrote.`);
  }
  const [changes, mismatches] = [new Map(), []];
  for (const { record, predicate, shift } of matchRecords(records)) {
    const { judgement, cause } = predicate ? judgementOf(record, predicate, shift) : { cause: NOT_FOUND };
    if (judgement) changes.set(predicate, judgement);
    if (cause) mismatches.push({ ...record.predicate, name: record.document, cause });
  }
  const outcome = (predicate) => predicate.judgement && reviewedLine(predicate);
  const before = [...changes.keys()].map(outcome);
  takeStep([...changes]);
  const replaced = [...changes.keys()].filter((each, at) => before[at] && before[at] !== outcome(each));
  const message = [
    `Loaded ${figure(changes.size)} of ${counted(records.length, "predicate")} from ${fileName}.`,
    replaced.length ? ` That replaced your work on ${figure(replaced.length)}; Undo restores it.` : "",
  ];
  showNotice("loaded", message.join(""), mismatchList(mismatches));
}

// The last record of each predicate, as `impar fit` reads them.
function reviewedRecords(content) {
  const records = new Map();
  for (const [at, line] of content.split("\n").entries()) {
    if (!line.trim()) continue;
    const record = parseRecord(line);
    if (!record) throw new Error(`line ${at + 1} is not an event record of version 1`);
    const { sentence, position } = record.predicate;
    if (record.reviewed === true) records.set(`${record.document}:${sentence}:${position}`, record);
  }
  if (records.size === 0) throw new Error("no record is marked as reviewed");
  return [...records.values()];
}

function parseRecord(line) {
  try {
    const record = JSON.parse(line);
    const { sentence, position, word } = record.predicate;
    const numbers = [sentence, position, ...record.arguments.flatMap((each) => [each.sentence, each.span[0]])];
    const strings = [record.document, word, ...record.arguments.flatMap(({ role, text }) => [role, text])];
    const isValid = numbers.every(Number.isInteger) && strings.every((each) => typeof each === "string");
    return isValid && record.version === 1 ? record : null;
  } catch {
    return null;
  }
}

// Each record with its predicate on this page, if it has one.
function matchRecords(records) {
  const keyOf = ({ predicate: { word, position, roleset } }) => `${word}:${position}:${roleset}`;
  const byKey = Map.groupBy(predicates, ({ record }) => keyOf(record));
  const groups = Map.groupBy(records, (record) => record.document);
  const names = new Set(documents.map(({ name }) => name));
  return [...groups].flatMap(([name, members]) => {
    // A document that the page lacks may be here under a name that the file lacks.
    const isEligible = (other) => (names.has(name) ? other === name : !groups.has(other));
    const candidates = members.flatMap((record) =>
      (byKey.get(keyOf(record)) ?? [])
        .filter(({ home }) => isEligible(home.document.name))
        .flatMap((predicate) => candidateFor(record, predicate) ?? []),
    );
    const byDocument = Map.groupBy(candidates, ({ predicate }) => predicate.home.document);
    const support = (matches) => matches.reduce((sum, match) => sum + match.support, 0);
    const [best = []] = [...byDocument.values()].map(bestMatches).sort((a, b) => support(b) - support(a));
    const quoted = members.reduce((sum, record) => sum + 1 + record.arguments.length, 0);
    const isSameText = names.has(name) || support(best) > quoted * LEAST_SIMILARITY;
    const found = new Map(isSameText ? best.map((match) => [match.record, match]) : []);
    return members.map((record) => found.get(record) ?? { record });
  });
}

// `shift` is how far the sentence has moved, and `support` counts the quotations that bear it out.
function candidateFor(record, predicate) {
  const { sentence } = record.predicate;
  const shift = predicate.home.index - sentence;
  const intact = record.arguments.filter((argument) => pointerAt(argument, predicate.home.siblings, shift));
  const isEdited = record.arguments.some((each) => each.sentence === sentence && !intact.includes(each));
  return isEdited ? null : { record, predicate, shift, support: 1 + intact.length };
}

// One candidate of a document for each record, and one record for each predicate.
function bestMatches(candidates) {
  const votes = new Map();
  for (const { shift, support } of candidates) votes.set(shift, (votes.get(shift) ?? 0) + support);
  const byVotes = (a, b) => votes.get(b) - votes.get(a) || Math.abs(a) - Math.abs(b);
  const taken = new Set();
  return candidates
    .filter(({ shift }) => shift === 0 || votes.get(shift) >= LEAST_VOTES)
    .sort((a, b) => byVotes(a.shift, b.shift))
    .filter(({ record, predicate }) => !taken.has(record) && !taken.has(predicate) && taken.add(record).add(predicate));
}

// Where an argument's text still starts at the same word, in the sentence at this distance.
function pointerAt({ sentence, span, text }, siblings, shift) {
  const home = siblings.get(sentence + shift);
  const found = home?.spansOf(text).find((each) => home.fieldsOf(each).span[0] === span[0]);
  return found && [home.index, ...found];
}

// A role without an argument was judged empty.
function judgementOf(record, predicate, shift) {
  if (record.rejected === true) return { judgement: { isRejected: true, phrases: {} } };
  const { siblings } = predicate.home;
  const locate = (argument) => {
    // A phrase from before the edit has not moved with its predicate.
    const exact = pointerAt(argument, siblings, shift) ?? pointerAt(argument, siblings, 0);
    const home = siblings.get(argument.sentence + shift);
    const spans = home?.spansOf(argument.text) ?? [];
    return exact ?? (spans.length === 1 ? [home.index, ...spans[0]] : undefined);
  };
  const pointers = [...Map.groupBy(slotsOf(predicate), ({ role }) => role)].flatMap(([role, slots]) => {
    const given = record.arguments.filter((argument) => argument.role === role).map(locate);
    // Where a role has several slots, each accepted phrase goes back to its own.
    const accepted = slots.map(({ proposal }) => given.find((each) => `${each}` === `${pointerTo(proposal)}`));
    const rest = given.filter((each) => !each || !accepted.includes(each));
    return slots.map(({ key }, at) => [key, accepted[at] ?? (rest.length ? rest.shift() : null)]);
  });
  return judgementFrom(false, pointers);
}
