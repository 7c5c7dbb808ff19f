// What the person has decided of each predicate, how it is kept, and the file that it makes.
//
// A predicate's `verdict` is null, or { isRejected, phrases }. `phrases` maps the key of each slot
// that was judged to [sentence, start, end], or to null for none. It holds places and not approvals,
// so it stays true when the same text is resolved again with another profile.

let hasUnkeptWork = false;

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

function isJudged({ verdict }, slot) {
  return verdict?.phrases[slot.key] !== undefined;
}

function isFinished(predicate) {
  const { verdict } = predicate;
  if (!verdict) return false;
  return verdict.isRejected || slotsOf(predicate).every((slot) => isJudged(predicate, slot));
}

function pointerTo(argument) {
  return argument && [argument.home.index, ...argument.span];
}

// The argument that a slot now has, or null. Until it is judged, that is the proposal.
function argumentIn(predicate, slot) {
  const pointer = predicate.verdict?.phrases[slot.key];
  if (pointer === undefined || `${pointer}` === `${pointerTo(slot.proposal)}`) return slot.proposal;
  if (pointer === null) return null;
  const [index, ...span] = pointer;
  return selectedArgument(predicate, slot, predicate.home.siblings.get(index), span);
}

// A selected phrase is implicit, unless it corrects a stated one within the predicate's sentence.
function selectedArgument(predicate, { role, meaning, event_role, proposal }, home, span) {
  const isImplicit = proposal?.isImplicit !== false || home !== predicate.home;
  const fields = home.fieldsOf(span);
  const record = {
    ...{ role, meaning, event_role, implicit: isImplicit },
    ...fields,
    preposition: isImplicit ? null : home.prepositionBefore(span[0]),
    entity: fields.text,
    confidence: null,
  };
  return { record, role, meaning, isImplicit, home, span, confidence: null };
}

function argumentsIn(predicate) {
  if (predicate.verdict?.isRejected) return [];
  return slotsOf(predicate).flatMap((slot) => argumentIn(predicate, slot) ?? []);
}

// `answers` pairs slots with arguments, or with null for none.
function judge(predicate, answers) {
  const added = Object.fromEntries(answers.map(([slot, argument]) => [slot.key, pointerTo(argument)]));
  setVerdict(predicate, { isRejected: false, phrases: { ...predicate.verdict?.phrases, ...added } });
}

function toggleRejection(predicate) {
  const { isRejected, phrases } = predicate.verdict ?? { phrases: {} };
  const isBlank = isRejected && Object.keys(phrases).length === 0;
  setVerdict(predicate, isBlank ? null : { isRejected: !isRejected, phrases });
}

// Each predicate has an item of its own, so two tabs of one page do not overwrite each other.
function setVerdict(predicate, verdict) {
  if (!keep("localStorage", `review:${predicate.key}`, verdict)) {
    hasUnkeptWork = true;
    byId("unkept").hidden = false;
  }
  showVerdict(predicate, verdict);
}

function recallVerdicts(members) {
  for (const predicate of members) {
    const verdict = recall("localStorage", `review:${predicate.key}`);
    if (verdict || predicate.verdict) showVerdict(predicate, verdict);
  }
}

function showVerdict(predicate, verdict) {
  predicate.verdict = verdict;
  predicate.word.classList.toggle("finished", isFinished(predicate));
  predicate.word.classList.toggle("rejected", verdict?.isRejected === true);
}

function progress() {
  const finished = predicates.filter(isFinished).length;
  const begun = predicates.filter(({ verdict }) => verdict).length - finished;
  return [
    `Whole page: ${figure(finished)} of ${figure(predicates.length)} reviewed`,
    `Save leaves out ${figure(predicates.length - finished)}${begun ? ` (${figure(begun)} begun)` : ""}`,
  ];
}

function reviewedLine(predicate) {
  const record = {
    ...predicate.record,
    arguments: argumentsIn(predicate).map((argument) => argument.record),
    ...(predicate.verdict.isRejected && { rejected: true }),
    reviewed: true,
  };
  // JSON allows these as they are, but many readers take them for line ends.
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(record).replace(/[\x85\u2028\u2029]/g, escaped)}\n`;
}

function saveReview() {
  const lines = predicates.filter(isFinished).map(reviewedLine);
  if (lines.length === 0) return;
  const download = element("a");
  download.href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
  download.download = `${pageName()}.reviewed.jsonl`;
  download.click();
  hasUnkeptWork &&= predicates.some((predicate) => predicate.verdict && !isFinished(predicate));
}

function pageName() {
  const name = location.pathname.split("/").at(-1).replace(/\.html?$/, "") || "page";
  try {
    return decodeURIComponent(name);
  } catch {
    return name; // a name that is not UTF-8 must not stop the saving
  }
}
