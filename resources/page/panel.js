// Describes the chosen predicate: each role, what fills it, and why.

const UNKNOWN_ROLESET = "No frame file knows this roleset, so no implicit arguments were sought.";
const LEADING_FACTORS = 3;

function heading(predicate) {
  const { home, token, roleset } = predicate;
  const place = note(`${roleset} · sentence ${home.index}`);
  return [link(home, [token, token + 1]), " ", statusBadge(predicate), " ", place];
}

function statusBadge({ record, statusConfidence }) {
  const status = record.status ?? "no event";
  const badge = element("span", "status", status);
  if (statusConfidence !== null) badge.append(" ", note(statusConfidence.toFixed(2)));
  badge.title = GLOSSES.statuses[status];
  badge.dataset.status = status;
  return badge;
}

// Marks the event's other mentions in the text, and says which of them this one is.
function showMentions(predicate) {
  for (const word of text.querySelectorAll(".same-event")) word.classList.remove("same-event");
  const mentions = predicate ? mentionsOf(predicate) : [];
  for (const { word } of mentions) word.classList.toggle("same-event", word !== predicate.word);
  byId("mentions").hidden = mentions.length < 2;
  byId("mention").textContent = `Mention ${mentions.indexOf(predicate) + 1} of ${mentions.length} of this event`;
}

function describe(predicate) {
  const { explicit, implicit, shown, unfilled } = predicate;
  const hidden = implicit.filter((argument) => !shown.includes(argument));
  const entries = [...explicit, ...shown].sort(byRole).map((argument) => entry(predicate, argument));
  return [
    element("ul", "", ...entries),
    ...roleList("Hidden by the slider", hidden),
    ...(unfilled ? roleList("Not filled", unfilled) : [element("p", "note", UNKNOWN_ROLESET)]),
  ];
}

// Numbered roles come first, each with its continuations.
function byRole(a, b) {
  const [first, second] = [a, b].map(({ role }) => role.replace(/^[CR]-/, ""));
  return first.localeCompare(second, "en");
}

function entry(predicate, argument) {
  const { record, isImplicit, score, factors, chain } = argument;
  const title = roleTitle(argument, isImplicit ? "implicit" : "explicit");
  const item = element("li", styleOf(argument), title, participant(argument));
  if (chain?.length) item.append(nameChain(argument));
  if (isImplicit) item.append(evidence(predicate, argument), element("p", "reason", GLOSSES.origins[record.origin]));
  if (factors?.length) item.append(factorTable(score, factors));
  return item;
}

// A core role's meaning says what its preposition does, but "before June" is not "June".
function participant({ role, home, span, record, nameConfidence }) {
  const phrase = element("p", "phrase", link(home, span));
  if (record.preposition && role.includes("AM-")) phrase.prepend(`${record.preposition} `);
  if (record.entity === record.text) return phrase;
  const estimate = nameConfidence === null ? "" : `, confidence ${nameConfidence.toFixed(2)}`;
  phrase.append(" ", note(`(${record.entity}${estimate})`));
  return phrase;
}

// The mentions that lead from a phrase to its name.
function nameChain({ home, chain }) {
  const steps = chain.flatMap(([index, ...span], position) => [
    position ? " → " : " ",
    link(home.siblings.get(index), span),
    ` (sentence ${index})`,
  ]);
  return element("p", "chain note", "Same as", ...steps);
}

function roleTitle({ role, meaning }, remark) {
  return element("h3", "", element("span", "label", role), ` ${meaning} `, note(remark));
}

function evidence(predicate, { home, confidence }) {
  const distance = home.index - predicate.home.index;
  const where = `${counted(Math.abs(distance), "sentence")} ${distance < 0 ? "earlier" : "later"}`;
  const summary = element("p", "evidence", distance ? where : "same sentence");
  if (confidence !== null) {
    const bar = element("span", "bar");
    bar.style.setProperty("--filled", `${100 * confidence}%`);
    summary.append(element("span", "", `confidence ${confidence.toFixed(2)} `, bar));
  }
  return summary;
}

function factorTable(score, factors) {
  const ranked = factors.toSorted(([, a], [, b]) => b - a);
  const leading = ranked.filter(([, contribution]) => contribution > 0).slice(0, LEADING_FACTORS);
  const names = leading.map(([name]) => name).join("; ");
  const row = (className, name, contribution) =>
    element("tr", className, element("th", "", name), element("td", "", contribution));
  const digits = factors.every(([, contribution]) => Number.isInteger(contribution)) ? 0 : 2;
  const places = { minimumFractionDigits: digits, maximumFractionDigits: 2 };
  const format = (contribution, signDisplay) =>
    contribution.toLocaleString("en", { ...places, signDisplay }).replace("-", "−");
  const rows = ranked.map(([name, contribution]) => row("", name, format(contribution, "exceptZero")));
  if (score !== null) rows.push(row("total", "score", format(score, "negative")));
  const summary = element("summary", "", names ? `In its favour: ${names}` : "Factors");
  return element("details", "", summary, element("table", "", ...rows));
}

function roleList(title, roles) {
  const names = roles.map(({ role, meaning }) => `${role} ${meaning}`.trim()).join(" · ");
  return roles.length ? [element("p", "note", `${title}: ${names}`)] : [];
}

// An argument can lie many screens away from its predicate.
function link(home, span) {
  const button = element("button", "link", home.textOf(span));
  button.title = "Show in the text";
  button.addEventListener("click", () => follow(home, span[0]));
  return button;
}
