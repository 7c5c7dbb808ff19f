# Plain words for the terms of a result, which the page and `impar explain` show.

statuses:
  happened: The text presents it as past, under way or true now.
  negated: The text says that it is not so.
  planned: It is still to come, and agreed, intended or expected.
  requested: It is asked for, required or advised.
  possible: The text leaves open whether it is so.
  generic: It is a habit or an activity in general, on no particular occasion.
  no event: The word names a person, a thing or an amount, or only supports another predicate.

origins:
  explicit default: Explicit in this role at an earlier mention.
  carried default: Chosen for this role at an earlier mention.
  salience: The candidate with the highest score.
  coherence: The candidate that makes the most coherent event.
  context: The candidate that best fits what the text says.

# The learned profiles' factors of a candidate's score. Others keep their own names.
factors:
  default: explicit earlier
  carried: chosen earlier
  related: role with a related predicate
  preference: fit to the role
  kind: kind of thing
  word: head word
  form: form of the phrase
  syntax: grammatical function
  path: path to the predicate
  link: role with a linked predicate
  entity: prominence in the text
  speaker: writer or reader
  history: roles held before
  dialogue: speaker or hearer
  route: path for this role
  source: kind of phrase
  text: what the text says
  cues: grammar and discourse

# Their factors of whether a role is filled at all.
role factors:
  role: the kind of role
  meaning: the words that describe the role
  lexical: this particular predicate
  rate: how often corpora make the role explicit
  human: how often people found such a role filled
  context: the predicate's place in its sentence
  default: earlier mentions of the event
