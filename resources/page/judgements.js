// What the person has decided of each predicate, and how that is kept and undone.
//
// A predicate's `judgement` is null, or { isRejected, phrases }. `phrases` maps the key of each slot
// that was judged to [sentence, start, end], or to null for none. It holds places and not approvals,
// so it stays true when the same text is resolved again with another profile.

const NO_SUCH_PREDICATE = "this page has no predicate of that roleset there";

let hasUnkeptWork = false;
let undoStack = []; // each step is { before: [[predicate, judgement], ...], slot }

// What there is to judge: each argument, and each core role that has none.
function slotsOf(predicate) {
  if (predicate.slots) return predicate.slots;
  const filled = [...predicate.explicit, ...predicate.implicit].map((proposal) => {
    const { role, meaning, event_role } = proposal.record;
    return { role, meaning, event_role, proposal };
  });
  const empty = (predicate.unfilled ?? []).map((role) => ({ ...role, proposal: null }));
  const slots = [...filled, ...empty].sort(byRole);
  for (const slot of slots) {
    slot.key = `${slot.role}/${slots.filter(({ role }) => role === slot.role).indexOf(slot)}`;
  }
  return (predicate.slots = slots);
}

function isJudged({ judgement }, slot) {
  return judgement?.phrases[slot.key] !== undefined;
}

function isFinished(predicate) {
  const { judgement } = predicate;
  if (!judgement) return false;
  return judgement.isRejected || slotsOf(predicate).every((slot) => isJudged(predicate, slot));
}

function isBegun(predicate) {
  return Boolean(predicate.judgement) && !isFinished(predicate);
}

function pointerTo(argument) {
  return argument && [argument.home.index, ...argument.span];
}

// The argument that a slot now has, or null. Until it is judged, that is the proposal.
function argumentIn(predicate, slot) {
  const pointer = predicate.judgement?.phrases[slot.key];
  if (pointer === undefined || `${pointer}` === `${pointerTo(slot.proposal)}`) return slot.proposal;
  if (pointer === null) return null;
  const [index, ...span] = pointer;
  return selectedArgument(predicate, slot, predicate.home.siblings.get(index), span);
}

// A selected phrase is implicit, unless it corrects an explicit one within the predicate's sentence.
function selectedArgument(predicate, { role, meaning, event_role, proposal }, home, span) {
  const isImplicit = proposal?.isImplicit !== false || home !== predicate.home;
  const fields = home.fieldsOf(span);
  const record = {
    ...{ role, meaning, event_role, implicit: isImplicit },
    ...fields,
    in_sentence: home === predicate.home ? home.inSentence(span) : null,
    preposition: isImplicit ? null : home.prepositionBefore(span[0]),
    entity: fields.text,
    ...{ entity_id: null, entity_confidence: null, confidence: null, origin: null },
  };
  return { record, role, meaning, isImplicit, home, span, confidence: null };
}

function argumentsIn(predicate) {
  if (predicate.judgement?.isRejected) return [];
  return slotsOf(predicate).flatMap((slot) => argumentIn(predicate, slot) ?? []);
}

// `decisions` pairs slots with arguments, or with null for none.
function judge(predicate, decisions, currentSlot) {
  const added = Object.fromEntries(decisions.map(([slot, argument]) => [slot.key, pointerTo(argument)]));
  const phrases = { ...predicate.judgement?.phrases, ...added };
  takeStep([[predicate, { isRejected: false, phrases }]], currentSlot);
}

function toggleRejection(predicate, currentSlot) {
  const { isRejected, phrases } = predicate.judgement ?? { phrases: {} };
  const isBlank = isRejected && Object.keys(phrases).length === 0;
  takeStep([[predicate, isBlank ? null : { isRejected: !isRejected, phrases }]], currentSlot);
}

// From pairs of a slot's key and its pointer, which is undefined where the phrase is gone.
// Such a slot is open again, and `cause` says so.
function judgementFrom(isRejected, pointers) {
  const kept = pointers.filter(([, pointer]) => pointer !== undefined);
  const lost = pointers.filter((each) => !kept.includes(each)).map(([key]) => key.split("/")[0]);
  const judgement = { isRejected, phrases: Object.fromEntries(kept) };
  return { judgement, cause: lost.length && !isRejected ? changedPhrases(lost.sort()) : null };
}

// `changes` pairs predicates with their new judgements. Undo returns to `slot`.
function takeStep(changes, slot) {
  const content = (judgement) => JSON.stringify([judgement?.isRejected, judgement?.phrases]);
  const real = changes.filter(([predicate, judgement]) => content(predicate.judgement) !== content(judgement));
  if (real.length === 0) return;
  undoStack.push({ before: real.map(([predicate]) => [predicate, predicate.judgement ?? null]), slot });
  setJudgements(real);
}

// Says where the step was taken.
function undoStep() {
  const { before, slot } = undoStack.pop();
  setJudgements(before);
  return { predicate: before[0][0], slot };
}

function forgetSteps(members) {
  undoStack = undoStack.filter(({ before }) => !before.some(([predicate]) => members.includes(predicate)));
}

function setJudgements(changes) {
  for (const [predicate, judgement] of changes) {
    showJudgement(predicate, judgement);
    keepJudgement(predicate);
  }
  for (const current of new Set(changes.map(([{ home }]) => home.document))) {
    if (!keepVersion(current, Date.now())) warnOfUnkeptWork();
  }
}

// Each predicate has an item of its own, so two tabs of one page do not overwrite each other.
// `word` and `texts` serve to name it and to find its phrases once the text has been edited.
function keepJudgement({ key, judgement, home, word }) {
  const texts = Object.entries(judgement?.phrases ?? {})
    .filter(([, pointer]) => pointer)
    .map(([slot, [index, ...span]]) => [slot, home.siblings.get(index).fieldsOf(span).text]);
  const item = judgement && { ...judgement, word: word.textContent, texts: Object.fromEntries(texts) };
  if (!keep("localStorage", `review:${key}`, item)) warnOfUnkeptWork();
}

function warnOfUnkeptWork() {
  hasUnkeptWork = true;
  byId("unkept").hidden = false;
}

function recallJudgements(members) {
  for (const predicate of members) {
    const judgement = recall("localStorage", `review:${predicate.key}`);
    if (judgement || predicate.judgement) showJudgement(predicate, judgement);
  }
}

function showJudgement(predicate, judgement) {
  predicate.judgement = judgement;
  predicate.word.classList.toggle("finished", isFinished(predicate));
  predicate.word.classList.toggle("begun", isBegun(predicate));
  predicate.word.classList.toggle("rejected", judgement?.isRejected === true);
}

function progress() {
  const finished = predicates.filter(isFinished).length;
  const begun = predicates.filter(isBegun).length;
  return [
    `Whole page: ${figure(finished)} of ${figure(predicates.length)} reviewed`,
    `Save leaves out ${figure(predicates.length - finished)}${begun ? ` (${figure(begun)} half judged)` : ""}`,
  ];
}
