// Carries a review in the browser's storage over to an edited or renamed document.
//
// Judgements are stored under a digest of their document's name and words. The item
// `document:DIGEST` describes that version: { name, page, source, changed, opened, sentences }.
// `source` is the digest of the version that it continues, the two times are in milliseconds, and
// `sentences` lists [index, digest]. No version is ever deleted.

const DISMISSED_KEY = `dismissed:${location.pathname}`;
const LEAST_SIMILARITY = 0.5; // a document of another name is another text unless it exceeds this

function keepVersion({ digest, name, source, sentences }, changed) {
  return keep("localStorage", `document:${digest}`, {
    ...{ name, page: location.pathname, source, changed, opened: Date.now() },
    sentences: sentences.map((sentence) => [sentence.index, sentence.digest]),
  });
}

// Take up the stored work on these documents and on their other versions, and say what does not fit.
function restoreReview() {
  const stored = storedJudgements();
  const others = storedKeys("localStorage", "document:")
    .map((key) => ({ ...recall("localStorage", key), key, digest: key.split(":")[1] }))
    .filter(({ digest }) => stored.has(digest) && !documents.some((each) => each.digest === digest));
  recallJudgements(predicates);
  for (const current of documents) current.source = recall("localStorage", `document:${current.digest}`)?.source;
  const sources = pairVersions(others);
  const outcomes = documents.map((current) => restoreDocument(current, sources.get(current), stored));

  const taken = new Set(sources.values());
  const removed = others.filter((other) => other.page === location.pathname && !taken.has(other));
  const cause = "its document is not on this page";
  const dismissed = new Set(recall("localStorage", DISMISSED_KEY));
  const mismatches = [
    ...outcomes.flatMap((outcome) => outcome.mismatches),
    ...removed.flatMap(({ digest, name }) => stored.get(digest).map((each) => ({ ...each, name, cause }))),
  ].filter(({ key }) => !dismissed.has(key));
  const carried = outcomes.reduce((sum, outcome) => sum + outcome.carried, 0);
  if (carried === 0 && mismatches.length === 0) return;
  const message = carried
    ? `Kept your work on ${counted(carried, "predicate")} from another version of the text.`
    : "Save leaves out work that you did on an earlier page.";
  showNotice("restored", message, mismatchList(mismatches), () =>
    keep("localStorage", DISMISSED_KEY, [...dismissed, ...mismatches.map(({ key }) => key)]),
  );
}

// By the digest of their document, in the order of its text.
function storedJudgements() {
  const all = storedKeys("localStorage", "review:").map((key) => {
    const [, digest, sentence, token, ...name] = key.split(":");
    const roleset = name.join(":");
    const place = { key, digest, sentence: Number(sentence), token: Number(token), roleset };
    return { word: roleset, ...recall("localStorage", key), ...place };
  });
  all.sort((a, b) => a.sentence - b.sentence || a.token - b.token);
  return Map.groupBy(all, ({ digest }) => digest);
}

// The stored version, if any, that each document continues. None is continued by two.
function pairVersions(versions) {
  if (versions.length === 0) return new Map();
  const byName = Map.groupBy(documents, ({ name }) => name);
  const bySentence = Map.groupBy(
    documents.flatMap((current) => [...current.digests].map((digest) => ({ digest, current }))),
    ({ digest }) => digest,
  );
  const pairs = versions.flatMap((version) => {
    const digests = new Set(version.sentences.map(([, digest]) => digest));
    const shared = new Map((byName.get(version.name) ?? []).map((current) => [current, 0]));
    for (const { current } of [...digests].flatMap((digest) => bySentence.get(digest) ?? [])) {
      shared.set(current, (shared.get(current) ?? 0) + 1);
    }
    return [...shared].flatMap(([current, count]) => {
      const dice = (2 * count) / (digests.size + current.digests.size);
      const isLinked = current.source === version.digest || version.source === current.digest;
      if (isLinked || current.name === version.name) {
        return isLinked || count > 0 || version.page === location.pathname ? { current, version, rank: 2 } : [];
      }
      // A document with work of its own was not just renamed, however like another it is.
      const isNew = !current.predicates.some(({ judgement }) => judgement);
      return dice === 1 || (isNew && dice > LEAST_SIMILARITY) ? { current, version, rank: dice } : [];
    });
  });
  const newer = (a, b) => b.changed - a.changed || b.opened - a.opened;
  const [sources, taken] = [new Map(), new Set()];
  for (const { current, version } of pairs.sort((a, b) => b.rank - a.rank || newer(a.version, b.version))) {
    if (sources.has(current) || taken.has(version)) continue;
    sources.set(current, version);
    taken.add(version);
  }
  return sources;
}

function restoreDocument(current, source, stored) {
  const own = recall("localStorage", `document:${current.digest}`);
  const keys = new Set(current.predicates.map(({ key }) => `review:${key}`));
  // Another profile may have found other predicates in the same text.
  const mismatches = (stored.get(current.digest) ?? [])
    .filter(({ key }) => !keys.has(key))
    .map((each) => ({ ...each, name: current.name, cause: NO_SUCH_PREDICATE }));
  // Work that was stored without its version gains the texts of its phrases too.
  if (!own) current.predicates.filter(({ judgement }) => judgement).forEach(keepJudgement);

  let carried = 0;
  if (source) {
    const { key, digest, ...version } = source;
    current.source = digest;
    const counterparts = counterpartsOf(version, current);
    // What was carried once and then undone must not come back.
    const isNews = !own || version.changed > own.changed;
    for (const each of stored.get(digest)) {
      const { predicate, judgement, cause } = carry(each, counterparts);
      if (cause && !(predicate && isFinished(predicate))) mismatches.push({ ...each, name: version.name, cause });
      if (!isNews || !judgement || predicate.judgement) continue;
      showJudgement(predicate, judgement);
      keepJudgement(predicate);
      carried += 1;
    }
    // It is now continued here, and so not missing from this page.
    keep("localStorage", key, { ...version, page: null });
  }
  if (source || stored.has(current.digest)) {
    keepVersion(current, Math.max(own?.changed ?? 0, source?.changed ?? 0));
  }
  return { carried, mismatches };
}

// By the index that a sentence had: { home, isEdited }.
function counterpartsOf(version, current) {
  const before = version.sentences.map(([, digest]) => digest);
  const alignment = alignSentences(before, current.sentences.map(({ digest }) => digest));
  return new Map(
    version.sentences.map(([index, digest], position) => {
      const home = current.sentences[alignment[position]];
      return [index, { home, isEdited: home?.digest !== digest }];
    }),
  );
}

// A stored judgement in the current text, with the `cause` if it does not fit whole.
function carry({ sentence, token, roleset, isRejected, phrases, texts }, counterparts) {
  const { home, isEdited } = counterparts.get(sentence);
  if (isEdited) return { cause: "its sentence has changed" };
  const predicate = home.predicates.find((each) => each.token === token && each.roleset === roleset);
  if (!predicate) return { cause: NO_SUCH_PREDICATE };

  const moved = (key, [index, ...span]) => {
    const { home, isEdited } = counterparts.get(index);
    if (!isEdited) return [home.index, ...span];
    const spans = home?.spansOf(texts?.[key] ?? "") ?? [];
    return spans.length === 1 ? [home.index, ...spans[0]] : undefined;
  };
  const pointers = Object.entries(phrases).map(([key, pointer]) => [key, pointer && moved(key, pointer)]);
  return { predicate, ...judgementFrom(isRejected, pointers) };
}
