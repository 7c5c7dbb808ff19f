"""Parsed sentences in a notation short enough for tests.

A token is `form/tag/head/label`, with heads counted from 1 as in CoNLL. A lemma that is not the
form in lower case follows the form: `sold=sell/VBD/0/ROOT`. A predicate is `position roleset
role:head ...`, counted from 1 too.
"""

from impar.documents import UNLABELLED, Document, InputRoles, Parse, Predicate, Sentence


def sentence(tokens, *predicates, scheme="conll2008", index=0):
    words, tags, heads, labels = zip(*(t.rsplit("/", 3) for t in tokens.split()), strict=True)
    lemmas = [word.split("=")[-1].lower() for word in words]
    parse = Parse(lemmas, tags, [int(head) - 1 for head in heads], labels, scheme)
    inventory = "conll2008" if scheme == "conll2008" else "unified"
    roles = InputRoles([_predicate(*predicate.split()) for predicate in predicates], inventory)
    return Sentence(index, [word.split("=")[0] for word in words]).add(parse, roles)


def unlabelled(member, inventory="unified"):
    """The sentence as if no labeller had seen it."""
    return member.add(UNLABELLED._replace(inventory=inventory))


def with_parse(member, **columns):
    return member.add(member[Parse]._replace(**columns))


def document(*sentences, name="doc"):
    for index, member in enumerate(sentences):
        member.index = index
    return Document(name, iter(sentences))


def conll2008(*sentences):
    """The text of a CoNLL-2008 file that holds these sentences."""
    return "".join("".join(_rows(member)) + "\n" for member in sentences)


def _predicate(position, roleset, *arguments):
    pairs = [argument.split(":") for argument in arguments]
    return Predicate(int(position) - 1, roleset, [(role, int(head) - 1) for role, head in pairs])


def _rows(member):
    parse, predicates = member[Parse], member.input_roles.predicates
    rolesets = {predicate.token: predicate.roleset for predicate in predicates}
    columns = [{head: role for role, head in p.arguments} for p in predicates]
    for token, word in enumerate(zip(member.forms, parse.lemmas, parse.tags, strict=True)):
        cells = [token + 1, *word, word[2], *word, parse.heads[token] + 1, parse.labels[token]]
        cells += [column.get(token, "_") for column in (rolesets, *columns)]
        yield "\t".join(map(str, cells)) + "\n"
