"""Computes resources/lexicon/senses.tsv and classes.tsv, which `impar lookup` reads."""

import argparse
import re
from collections import defaultdict
from pathlib import Path
from xml.etree.ElementTree import Element

from impar.lexicon.tables import keys, rows
from scripts.build.lexicon import write_rows
from scripts.build.lexicon.frame_files import frame_files

_VERBNET = "verbnet3.4"  # Where a role has links to two versions, this one counts.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    rolesets: dict[str, Element] = {}
    for root in frame_files(parser.parse_args().data, "unified"):
        for roleset in root.iter("roleset"):
            rolesets.setdefault(roleset.attrib["id"], roleset)
    words, members, senses = _words_by_event(), defaultdict(list), []
    for name in sorted({event for event, _ in words}):
        found = rolesets.get(name, Element("roleset"))
        links = _links(found)
        for link in links:
            members[link].append(name)
        gloss = " ".join(found.get("name", "").split())
        verbs, nouns = (" ".join(sorted(words.get((name, part), ()))) for part in "vn")
        joined = ";".join(" ".join([link, *roles]) for link, roles in sorted(links.items()))
        senses.append([name, gloss, verbs, nouns, joined])
    write_rows("senses", ["roleset", "gloss", "verbs", "nouns", "classes and their roles"], senses)
    write_rows("classes", ["class", "rolesets"], ([c, " ".join(m)] for c, m in members.items()))


def _words_by_event() -> dict[tuple[str, str], set[str]]:
    """The lemmas whose records name each event, by part of speech."""
    words = defaultdict(set)
    for lemma in dict.fromkeys(keys("lemmas", "")):
        for part, source, names in rows("lemmas", lemma):
            for name in names.split() if source != "propbank" else ():
                for row in rows(source, name)[:1]:
                    words[row[1], part].add(lemma)
    return words


def _links(roleset: Element) -> dict[str, list[str]]:
    """Each class with its roles, as in "A0=buyer"."""
    roles: dict[str, dict[str, str]] = defaultdict(dict)
    for role in roleset.findall("roles/role"):
        links = sorted(role.iter("rolelink"), key=lambda link: link.get("version") == _VERBNET)
        for link in links if role.get("n", "").isdigit() else ():
            name, element = link.get("class", ""), (link.text or "").strip().lower()
            if link.get("resource") == "VerbNet":
                name = re.sub(r"(?<=\d)(-\d+)+$", "", name)  # A subclass counts as its class.
            if re.fullmatch(r"[\w.-]+", name) and re.fullmatch(r"[\w-]+", element):
                roles[f"{link.get('resource')}:{name}"][f"A{role.get('n')}"] = element
    return {link: [f"{r}={e}" for r, e in sorted(own.items())] for link, own in roles.items()}


if __name__ == "__main__":
    main()
