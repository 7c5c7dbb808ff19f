// Describes the chosen predicate: each role, what fills it, and why.

const REASONS = {
  "explicit default": "Explicit in this role at an earlier mention.",
  "carried default": "Chosen for this role at an earlier mention.",
  salience: "The candidate with the highest score.",
  coherence: "The candidate that makes the most coherent event.",
  context: "The candidate that best fits what the text says.",
};
const UNKNOWN_ROLESET = "No frame file knows this roleset, so no implicit arguments were sought.";
const LEADING_FACTORS = 3;

function heading({ home, token, roleset }) {
  return [link(home, [token, token + 1]), " ", note(`${roleset} · sentence ${home.index}`)];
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
  const { isImplicit, origin, score, factors } = argument;
  const title = roleTitle(argument, isImplicit ? "implicit" : "explicit");
  const item = element("li", styleOf(argument), title, participant(argument));
  if (isImplicit) item.append(evidence(predicate, argument), element("p", "reason", REASONS[origin]));
  if (factors?.length) item.append(factorTable(score, factors));
  return item;
}

// A core role's meaning says what its preposition does, but "before June" is not "June".
function participant({ role, home, span, record }) {
  const phrase = element("p", "phrase", link(home, span));
  if (record.preposition && role.includes("AM-")) phrase.prepend(`${record.preposition} `);
  if (record.entity !== record.text) phrase.append(" ", note(`(${record.entity})`));
  return phrase;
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
