// What the page has to say of restoring, loading and saving a review. It stays until dismissed.

// A later notice of the same `kind` replaces the earlier. `list` is { title, items } or absent.
function showNotice(kind, message, list, onDismiss) {
  const dismiss = element("button", "", "×");
  dismiss.ariaLabel = dismiss.title = "Dismiss";
  dismiss.addEventListener("click", () => {
    hideNotice(kind);
    onDismiss?.();
  });
  const notice = element("div", "notice", dismiss, element("p", "", message));
  notice.id = `${kind}-notice`;
  if (list?.items.length) {
    const items = element("ul", "");
    for (const item of list.items) items.append(element("li", "", ...[item].flat()));
    const details = element("details", "", element("summary", "warning", list.title), items);
    details.open = list.items.length <= 3;
    notice.append(details);
  }
  hideNotice(kind);
  byId("notices").prepend(notice);
}

function hideNotice(kind) {
  byId(`${kind}-notice`)?.remove();
}

// Each mismatch is reviewed work that the page cannot use: { word, name, sentence, cause }.
function mismatchList(mismatches) {
  const { length } = mismatches;
  return {
    title: `${counted(length, "reviewed predicate")} no longer ${length === 1 ? "fits" : "fit"}`,
    items: mismatches.map(
      ({ word, name, sentence, cause }) => `“${word}” (${name}, sentence ${sentence}): ${cause}.`,
    ),
  };
}

function changedPhrases(roles) {
  return `the phrase of ${roles.join(" and ")} has changed, so judge that again`;
}
