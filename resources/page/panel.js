// Describes the chosen predicate: each role, what fills it, and why.

const REASONS = {
  "explicit default": "It was explicit in this role at an earlier mention of the predicate.",
  "carried default": "It was chosen for this role at an earlier mention of the predicate.",
  salience: "It is the best of the candidates in the nearby text.",
};
const LEADING_FACTORS = 3;

// `shown` are the predicate's arguments that pass the confidence slider.
function describe(predicate, shown) {
  const place = `${predicate.roleset} · sentence ${predicate.home.index}`;
  const filled = new Set([...predicate.explicit, ...predicate.implicit].map(({ role }) => role));
  const unfilled = Object.entries(predicate.roles).filter(([role]) => !filled.has(role));
  const hidden = predicate.implicit.filter((argument) => !shown.includes(argument));
  return [
    element("h2", "", link(predicate.word, predicate.word.textContent), " ", note(place)),
    element("ul", "", ...shown.toSorted(byRole).map((argument) => entry(predicate, argument))),
    ...roleList("Below the confidence set", hidden.map(({ role, meaning }) => [role, meaning])),
    ...roleList("Not filled", unfilled),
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
  const format = (figure, signDisplay) =>
    figure.toLocaleString("en", { maximumFractionDigits: 2, signDisplay }).replace("-", "−");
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
