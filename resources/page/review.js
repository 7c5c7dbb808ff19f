// The review of one predicate: its form in the panel, and what the keys and the pointer do to it.

const HOW_TO_JUDGE = "↑ and ↓ choose a role. Dragging over words selects a phrase for it.";
const HOW_TO_SELECT =
  "Click the first word and the last, or drag. Or move with the arrow keys, and extend with Shift.";
const ONE_SENTENCE = "A phrase must lie within one sentence of the predicate's document.";

class Review {
  // `redraw` is called after each change, and `goOn` when the person is done with the predicate.
  constructor(predicate, redraw, goOn) {
    Object.assign(this, { predicate, redraw, goOn, slots: slotsOf(predicate) });
    this.selection = null;
    this.hint = HOW_TO_SELECT;
    this.moveTo(this.firstSlot());
  }

  get isRejected() {
    return this.predicate.judgement?.isRejected === true;
  }

  get openSlots() {
    return this.slots.filter((slot) => !isJudged(this.predicate, slot));
  }

  get canJudge() {
    return this.slot !== undefined && !this.isRejected;
  }

  // Reject moves on to the next slot, but a phrase that is selected just after it is a correction.
  get slotForPhrase() {
    return this.justRejected ?? this.slot;
  }

  moveTo(slot) {
    Object.assign(this, { slot, justRejected: null });
  }

  // The slot with the least confident filler, of those still open.
  firstSlot() {
    const confidence = ({ proposal }) => (proposal?.isImplicit ? (proposal.confidence ?? 1) : 2);
    return this.openSlots.sort((a, b) => confidence(a) - confidence(b))[0] ?? this.slots[0];
  }

  // Commands

  decide(slot, argument) {
    judge(this.predicate, [[slot, argument]], slot);
    const open = this.openSlots;
    const position = this.slots.indexOf(slot);
    this.moveTo(open.find((other) => this.slots.indexOf(other) > position) ?? open[0] ?? slot);
    if (slot.proposal && !argument) this.justRejected = slot;
    this.endSelection();
  }

  accept(slot) {
    this.decide(slot, slot.proposal);
  }

  reject(slot) {
    this.decide(slot, null);
  }

  finish() {
    const rest = this.openSlots.map((slot) => [slot, slot.proposal]);
    if (!this.isRejected) judge(this.predicate, rest, this.slot);
    this.goOn();
  }

  dismiss() {
    toggleRejection(this.predicate, this.slot);
    this.redraw();
  }

  moveSlot(direction) {
    this.moveTo(this.slots.at((this.slots.indexOf(this.slot) + direction) % this.slots.length));
    this.redraw();
  }

  startSelection(slot) {
    this.moveTo(slot);
    if (this.takeDrag()) return;
    const { home, token } = this.predicate;
    const from = argumentIn(this.predicate, slot) ?? { home, span: [token, token + 1] };
    this.selection = new SpanSelection(from.home, from.span);
    this.moveSelection(() => {});
  }

  moveSelection(move) {
    move(this.selection);
    this.hint = HOW_TO_SELECT;
    this.redraw();
    scrollToToken(this.selection.home, this.selection.cursor);
  }

  useSelection() {
    if (this.hint === ONE_SENTENCE) return;
    const { home, span } = this.selection;
    this.decide(this.slot, { home, span: home.trimmed(span) });
  }

  endSelection() {
    const hadSelection = this.selection !== null;
    this.selection = null;
    this.redraw();
    if (hadSelection) scrollToPredicate(this.predicate, []);
  }

  // Input. Each handler says whether it took the event.

  onKey({ key, shiftKey, repeat }) {
    const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const down = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (this.selection && across) {
      this.moveSelection((selection) => (shiftKey ? selection.extend(across) : selection.moveByToken(across)));
    } else if (this.selection && down) {
      this.moveSelection((selection) => selection.moveBySentence(down));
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
    if (this.selection) return { enter: () => this.useSelection(), escape: () => this.endSelection() };
    return {
      enter: () => this.finish(),
      n: () => this.dismiss(),
      ...(this.canJudge && {
        a: () => this.accept(this.slot),
        r: () => this.reject(this.slot),
        s: () => this.startSelection(this.slotForPhrase),
      }),
    };
  }

  onClick(target) {
    if (!this.canJudge) return false;
    if (this.takeDrag()) return true;
    if (!this.selection) return false;
    this.take(tappedSpans(target), ({ home, span }) => this.selection.tap(home, span[0]));
    return true;
  }

  takeDrag() {
    return this.take(selectedSpans(), ({ home, span }) => (this.selection = new SpanSelection(home, span)));
  }

  take(spans, use) {
    if (spans.length === 0) return false;
    const { home, token } = this.predicate;
    const isPhrase = spans.length === 1 && spans[0].home.article === home.article;
    getSelection().removeAllRanges();
    this.moveTo(this.slotForPhrase);
    this.selection ??= new SpanSelection(home, [token, token + 1]);
    if (isPhrase) use(spans[0]);
    this.hint = isPhrase ? HOW_TO_SELECT : ONE_SENTENCE;
    this.redraw();
    return true;
  }

  // Drawing

  highlights() {
    if (!this.selection) return argumentsIn(this.predicate);
    const { home, span } = this.selection;
    return [{ ...selectedArgument(this.predicate, this.slot, home, span), isSelection: true }];
  }

  form() {
    if (this.isRejected) return [element("p", "", "Marked as no predicate.")];
    if (this.selection) return [element("ul", "", this.selectionEntry())];
    if (!this.slot) return [element("p", "note", "It has no roles to judge.")];
    const entries = this.slots.map((slot) => this.entry(slot));
    return [element("ul", "", ...entries), element("p", "note keys", HOW_TO_JUDGE)];
  }

  selectionEntry() {
    const { home, span } = this.selection;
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
    item.classList.toggle("takes-phrase", slot === this.slotForPhrase);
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
      choice("Select", "S", status === "selected", () => this.startSelection(slot)),
    ];
    const group = item.appendChild(element("div", "choices", ...choices.filter(Boolean)));
    Object.assign(group, { role: "group", ariaLabel: `${slot.role} ${slot.meaning}` });
    if (slot === this.slot && this.justRejected) {
      item.append(element("p", "note", `A phrase that you select now replaces ${this.justRejected.role}.`));
    }
    item.addEventListener("click", ({ target }) => {
      if (target.closest("button") || (slot === this.slot && !this.justRejected)) return;
      this.moveTo(slot);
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

  actions(undo) {
    const { enter, escape, n } = this.commands();
    if (this.selection) {
      const use = commandButton("done", "Use phrase", "↵", enter);
      use.disabled = this.hint === ONE_SENTENCE;
      return [commandButton("cancel", "Cancel", "Esc", escape), use];
    }
    const dismiss = commandButton("dismiss", "No predicate", "N", n);
    dismiss.ariaPressed = String(this.isRejected);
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
  // The second click of a double click would judge whatever the first has put under the pointer.
  button.addEventListener("click", ({ detail }) => detail < 2 && command());
  return button;
}

// Least confident first: by the weakest filler, then events with a role left empty, then the others.
function byConfidence(members) {
  const confidenceOf = (predicate) => {
    const confidences = predicate.implicit.map(({ confidence }) => confidence ?? 1);
    return Math.min(...confidences, predicate.unfilled?.length ? 2 : 3);
  };
  for (const predicate of members) predicate.confidence ??= confidenceOf(predicate);
  return members.toSorted((a, b) => a.confidence - b.confidence);
}
