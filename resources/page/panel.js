// Describes the chosen predicate: each role, what fills it, and why.

const REASONS = {
  "explicit default": "Explicit in this role at an earlier mention.",
  "carried default": "Chosen for this role at an earlier mention.",
  salience: "The best candidate nearby.",
  coherence: "The candidate that makes the most coherent event.",
};
const UNKNOWN_ROLESET = "No frame file knows this roleset, so no implicit arguments were sought.";
const LEADING_FACTORS = 3;

function describe(predicate) {
  const { word, roles, explicit, implicit, shown } = predicate;
  const place = `${predicate.roleset} · sentence ${predicate.home.index}`;
  const filled = new Set([...explicit, ...implicit].map(({ role }) => role));
  const unfilled = Object.entries(roles ?? {}).filter(([role]) => !filled.has(role));
  const hidden = implicit.filter((argument) => !shown.includes(argument));
  const entries = [...explicit, ...shown].sort(byRole).map((argument) => entry(predicate, argument));
  return [
    element("h2", "", link(word, word.textContent), " ", note(place)),
    element("ul", "", ...entries),
    ...roleList("Hidden by the slider", hidden.map(({ role, meaning }) => [role, meaning])),
    ...(roles ? roleList("Not filled", unfilled) : [element("p", "note", UNKNOWN_ROLESET)]),
  ];
}

// Numbered roles come first, each with its continuations.
function byRole(a, b) {
  const [first, second] = [a, b].map(({ role }) => role.replace(/^[CR]-/, ""));
  return first.localeCompare(second, "en");
}

function entry(predicate, argument) {
  const { home, span } = argument;
  const kind = argument.origin ? "implicit" : "explicit";
  const item = element(
    "li",
    styleOf(argument),
    element("h3", "", element("span", "label", argument.role), ` ${argument.meaning} `, note(kind)),
    link(home.tokens[span[0]], home.textOf(span)),
  );
  if (argument.origin) item.append(...evidence(argument, home.index - predicate.home.index));
  return item;
}

function evidence({ origin, confidence, score, factors }, distance) {
  const direction = distance < 0 ? "earlier" : "later";
  const place = `${counted(Math.abs(distance), "sentence")} ${direction}`;
  const summary = element("p", "evidence", distance ? place : "same sentence");
  if (confidence !== null) {
    const bar = element("span", "bar");
    bar.style.setProperty("--filled", `${100 * confidence}%`);
    summary.append(element("span", "", `confidence ${twoPlaces(confidence)} `, bar));
  }
  const reason = element("p", "reason", REASONS[origin]);
  return factors.length ? [summary, reason, factorTable(score, factors)] : [summary, reason];
}

// Rounded down, so that an argument passes the slider at the very figure that it shows.
function twoPlaces(confidence) {
  return (Math.floor(Math.round(confidence * 1e4) / 100) / 100).toFixed(2);
}

function factorTable(score, factors) {
  const ranked = factors.toSorted(([, a], [, b]) => b - a);
  const leading = ranked.filter(([, share]) => share > 0).slice(0, LEADING_FACTORS);
  const names = leading.map(([name]) => name).join("; ");
  const row = (className, name, figure) =>
    element("tr", className, element("th", "", name), element("td", "", figure));
  const digits = factors.every(([, share]) => Number.isInteger(share)) ? 0 : 2;
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const format = (figure, signDisplay) =>
    figure.toLocaleString("en", { ...places, signDisplay }).replace("-", "−");
  const rows = ranked.map(([name, share]) => row("", name, format(share, "exceptZero")));
  if (score !== null) rows.push(row("total", "score", format(score, "negative")));
  const summary = element("summary", "", names ? `In its favour: ${names}` : "Factors");
  return element("details", "", summary, element("table", "", ...rows));
}

function roleList(title, roles) {
  const names = roles.map(([role, meaning]) => `${role} ${meaning}`.trim()).join(" · ");
  return roles.length ? [element("p", "note", `${title}: ${names}`)] : [];
}

function note(text) {
  return element("span", "note", text);
}

// An argument can lie many screens away from its predicate.
function link(target, text) {
  const button = element("button", "link", text);
  button.title = "Show in the text";
  button.addEventListener("click", () => target.scrollIntoView({ block: "center" }));
  return button;
}
