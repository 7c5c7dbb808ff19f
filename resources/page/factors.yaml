# What the page calls the learned profiles' factors. Others keep their own names.
default: stated earlier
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
status: whether the event is real
instance: other mentions of the event
