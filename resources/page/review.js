// The review of one predicate: its form in the panel, and what the keys and the pointer do to it.

const HOW_TO_JUDGE = "↑ and ↓ choose a role. Dragging over words selects a phrase for it.";
const HOW_TO_SELECT =
  "Click the first word and the last, or drag. Or move with the arrow keys, and extend with Shift.";
const ONE_SENTENCE = "A phrase must lie within one sentence of the predicate's document.";

class Review {
  // `redraw` is called after each change, and `goOn` when the person is done with the predicate.
  constructor(predicate, redraw, goOn) {
    Object.assign(this, { predicate, redraw, goOn, slots: slotsOf(predicate) });
    this.draft = null;
    this.hint = HOW_TO_SELECT;
    this.slot = this.firstSlot();
  }

  get isRejected() {
    return this.predicate.verdict?.isRejected === true;
  }

  get openSlots() {
    return this.slots.filter((slot) => !isJudged(this.predicate, slot));
  }

  get canJudge() {
    return this.slot !== undefined && !this.isRejected;
  }

  // The slot that made the predicate doubtful, if it is still open.
  firstSlot() {
    const doubt = ({ proposal }) => (proposal?.isImplicit ? (proposal.confidence ?? 1) : 2);
    return this.openSlots.sort((a, b) => doubt(a) - doubt(b))[0] ?? this.slots[0];
  }

  // Commands

  answer(slot, argument) {
    judge(this.predicate, [[slot, argument]]);
    const open = this.openSlots;
    const position = this.slots.indexOf(slot);
    this.slot = open.find((other) => this.slots.indexOf(other) > position) ?? open[0] ?? slot;
    this.endDraft();
  }

  accept(slot) {
    this.answer(slot, slot.proposal);
  }

  reject(slot) {
    this.answer(slot, null);
  }

  finish() {
    if (!this.isRejected) judge(this.predicate, this.openSlots.map((slot) => [slot, slot.proposal]));
    this.goOn();
  }

  dismiss() {
    toggleRejection(this.predicate);
    this.redraw();
  }

  undo() {
    setVerdict(this.predicate, null);
    this.slot = this.firstSlot();
    this.redraw();
  }

  moveSlot(direction) {
    this.slot = this.slots.at((this.slots.indexOf(this.slot) + direction) % this.slots.length);
    this.redraw();
  }

  startDraft(slot) {
    this.slot = slot;
    if (this.takeSelection()) return;
    const { home, token } = this.predicate;
    const from = argumentIn(this.predicate, slot) ?? { home, span: [token, token + 1] };
    this.draft = new Draft(from.home, from.span);
    this.moveDraft(() => {});
  }

  moveDraft(move) {
    move(this.draft);
    this.hint = HOW_TO_SELECT;
    this.redraw();
    scrollToToken(this.draft.home, this.draft.cursor);
  }

  useDraft() {
    if (this.hint === ONE_SENTENCE) return;
    const { home, span } = this.draft;
    this.answer(this.slot, { home, span: home.trimmed(span) });
  }

  endDraft() {
    const hadDraft = this.draft !== null;
    this.draft = null;
    this.redraw();
    if (hadDraft) scrollToPredicate(this.predicate, []);
  }

  // Input. Each handler says whether it took the event.

  onKey({ key, shiftKey, repeat }) {
    const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const down = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (this.draft && across) {
      this.moveDraft((draft) => (shiftKey ? draft.extend(across) : draft.moveByToken(across)));
    } else if (this.draft && down) {
      this.moveDraft((draft) => draft.moveBySentence(down));
    } else if (down && this.canJudge) {
      this.moveSlot(down);
    } else {
      const command = this.commands()[key.toLowerCase()];
      if (!command) return false;
      // A key that is held down would pass events that nobody has read.
      if (!repeat) command();
    }
    return true;
  }

  commands() {
    if (this.draft) return { enter: () => this.useDraft(), escape: () => this.endDraft() };
    return {
      enter: () => this.finish(),
      n: () => this.dismiss(),
      u: () => this.undo(),
      ...(this.canJudge && {
        a: () => this.accept(this.slot),
        r: () => this.reject(this.slot),
        s: () => this.startDraft(this.slot),
      }),
    };
  }

  onClick(target) {
    if (!this.canJudge) return false;
    if (this.takeSelection()) return true;
    if (!this.draft) return false;
    this.take(tappedSpans(target), ({ home, span }) => this.draft.tap(home, span[0]));
    return true;
  }

  takeSelection() {
    return this.take(selectedSpans(), ({ home, span }) => (this.draft = new Draft(home, span)));
  }

  take(spans, use) {
    if (spans.length === 0) return false;
    const { home, token } = this.predicate;
    const isPhrase = spans.length === 1 && spans[0].home.article === home.article;
    getSelection().removeAllRanges();
    this.draft ??= new Draft(home, [token, token + 1]);
    if (isPhrase) use(spans[0]);
    this.hint = isPhrase ? HOW_TO_SELECT : ONE_SENTENCE;
    this.redraw();
    return true;
  }

  // Drawing

  highlights() {
    if (!this.draft) return argumentsIn(this.predicate);
    const { home, span } = this.draft;
    return [{ ...selectedArgument(this.predicate, this.slot, home, span), isDraft: true }];
  }

  form() {
    if (this.isRejected) return [element("p", "", "Marked as no predicate.")];
    if (this.draft) return [element("ul", "", this.draftEntry())];
    if (!this.slot) return [element("p", "note", "It has no roles to judge.")];
    const entries = this.slots.map((slot) => this.entry(slot));
    return [element("ul", "", ...entries), element("p", "note keys", HOW_TO_JUDGE)];
  }

  draftEntry() {
    const { home, span } = this.draft;
    const item = element(
      "li",
      styleOf(this.highlights()[0]),
      roleTitle(this.slot, "selecting"),
      element("p", "phrase", home.textOf(home.trimmed(span))),
      element("p", this.hint === ONE_SENTENCE ? "warning" : "note", this.hint),
    );
    item.ariaCurrent = "true";
    return item;
  }

  entry(slot) {
    const argument = argumentIn(this.predicate, slot);
    const status = this.statusOf(slot, argument);
    const item = element("li", styleOf(argument ?? slot.proposal ?? slot), roleTitle(slot, status));
    item.classList.toggle("judged", isJudged(this.predicate, slot));
    item.ariaCurrent = slot === this.slot ? "true" : null;
    if (slot.proposal && argument !== slot.proposal) {
      item.append(element("del", "phrase", slot.proposal.home.textOf(slot.proposal.span)));
    }
    if (argument) item.append(participant(argument));
    if (argument?.isImplicit) item.append(evidence(this.predicate, argument));

    const choice = (name, key, isChosen, command) => {
      const button = commandButton(`${slot.key} ${key}`, name, key, command);
      button.ariaPressed = String(isChosen);
      return button;
    };
    const choices = [
      slot.proposal && choice("Accept", "A", status === "accepted", () => this.accept(slot)),
      slot.proposal && choice("Reject", "R", status === "rejected", () => this.reject(slot)),
      !slot.proposal && choice("Leave empty", "A", status === "left empty", () => this.accept(slot)),
      choice("Select", "S", status === "selected", () => this.startDraft(slot)),
    ];
    const group = item.appendChild(element("div", "choices", ...choices.filter(Boolean)));
    Object.assign(group, { role: "group", ariaLabel: `${slot.role} ${slot.meaning}` });
    item.addEventListener("click", ({ target }) => {
      if (target.closest("button") || slot === this.slot) return;
      this.slot = slot;
      this.redraw();
    });
    return item;
  }

  statusOf(slot, argument) {
    if (!isJudged(this.predicate, slot)) {
      return argument ? (argument.isImplicit ? "implicit" : "explicit") : "not filled";
    }
    if (argument) return argument === slot.proposal ? "accepted" : "selected";
    return slot.proposal ? "rejected" : "left empty";
  }

  actions() {
    const { enter, escape, n, u } = this.commands();
    if (this.draft) {
      const use = commandButton("done", "Use phrase", "↵", enter);
      use.disabled = this.hint === ONE_SENTENCE;
      return [commandButton("cancel", "Cancel", "Esc", escape), use];
    }
    const dismiss = commandButton("dismiss", "No predicate", "N", n);
    dismiss.ariaPressed = String(this.isRejected);
    const undo = commandButton("undo", "Undo", "U", u);
    undo.disabled = !this.predicate.verdict;
    const done = isFinished(this.predicate) ? "Next" : "Accept rest";
    return [dismiss, undo, commandButton("done", done, "↵", enter)];
  }
}

// `name` lets the focus find the same button in the next drawing.
function commandButton(name, title, key, command) {
  const shortcut = element("kbd", "", key);
  shortcut.ariaHidden = "true";
  const button = element("button", "", title, shortcut);
  button.name = name;
  button.ariaKeyShortcuts = { "↵": "Enter", Esc: "Escape" }[key] ?? key;
  button.addEventListener("click", command);
  return button;
}

// Least certain first: by the weakest filler, then events with a role left empty, then the others.
function byCertainty(members) {
  const certainty = (predicate) => {
    const confidences = predicate.implicit.map(({ confidence }) => confidence ?? 1);
    return Math.min(...confidences, predicate.unfilled?.length ? 2 : 3);
  };
  for (const predicate of members) predicate.certainty ??= certainty(predicate);
  return members.toSorted((a, b) => a.certainty - b.certainty);
}
