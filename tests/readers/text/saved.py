"""One story, in the ways that people and programs save it."""

import re
import textwrap

from impar.files.sources import StringSource
from impar.readers import ReadOptions, read_documents

FIRST = "Harbor Foods sold its pizza business to Nordvik Group."
SECOND = "The sale should close in June."
STORY = f"{FIRST} {SECOND}"
HEADLINE = "Harbor Foods Sells Pizza Unit to Nordvik"

PLAIN = {
    "wrapped": textwrap.fill(STORY, 30),
    "broken word": STORY.replace("business", "busi-\nness"),
    "broken name": STORY.replace("Nordvik", "Nord-\r\n  vik"),
    "broken and rejoined": STORY.replace("business", "busi- ness"),
    "soft hyphen": STORY.replace("business", "busi\xadness"),
    "soft hyphen at the end": STORY.replace("business", "busi\xad\nness"),
    "reference": f"{FIRST}[1] {SECOND}[2][citation needed]",
    "references": STORY.replace("Group.", "Group [3, 4].").replace("June.", "June.[a][5]:12"),
    "raised references": f"{FIRST}¹² {SECOND}³,⁴",
    "lowered reference": f"{FIRST}12 {SECOND}",
    "quoted": textwrap.indent(textwrap.fill(STORY, 48), "> "),
    "quoted twice": textwrap.indent(textwrap.fill(STORY, 30), ">>"),
    "quoted and wrapped again": "> " + STORY.replace(" Nordvik ", "\nNordvik\n> "),
    "quoted with an orphan": "> " + STORY.replace(" Group. The ", "\nGroup. The\n> "),
    "colours": f"\x1b[1;32m{FIRST}\x1b(B\x1b[m "
    + SECOND.replace("sale", "\x1b[31m\x1b[Ksale\x1b[0m"),
    "terminal link": STORY.replace("Group", "\x1b]8;;https://example.org\x1b\\Group\x1b]8;;\x1b\\"),
    "overstruck": STORY.replace("sale", "s\bsa\bal\ble\be"),
    "direction marks": STORY.replace("Harbor Foods", "\u202aHarbor Foods\u202c"),
    "page break": STORY.replace(" business", "\n\n12\n\n\fbusiness"),
    "rules": f"=====\n{STORY}\n* * *\n",
    **{
        f"double-spaced at {width}": textwrap.fill(STORY, width).replace("\n", "\n\n")
        for width in (25, 30, 40, 48, 60)
    },
    "doubled returns": textwrap.fill(STORY, 40).replace("\n", "\r\r\n"),
}
MARKDOWN = """\
---
title: A draft
---

**Harbor Foods** sold its *pizza* ~~pasta~~ `business` to
[Nordvik&nbsp;Group](https://example.org/a.b "Their site").[^1] ![A logo](logo.png)
The <b>sale</b> should <!-- surely --> close in June\\.

```sh
sell --all
```

[^1]: ![A scan](scan.png)
"""
PAGE = """\
<!DOCTYPE html>
<html><head><meta charset="utf-8"><title>Café news</title>
<style>p > b { color: red }</style><script>if (a < b) sell("<p>all</p>")</script>
<body><nav><ul><li>Home<li>News</ul></nav>
<p hidden>Accept our cookies.
<p><b>Harbor</b> Foods sold its pi&#122;za
    business to <a href="/a?b=1&c=2" title="a > b">Nordvik&nbsp;Group</a>.<sup><a>1</a></sup>
    The sale<!-- really --> should close<br>in June.
<pre><code>sell --all</code></pre><footer>All rights reserved.</footer></body></html>
"""


def segments(source, input_format=None, markup=None):
    """The segments of a path, or of a string."""
    source = StringSource(source, "story") if isinstance(source, str) else source
    (document,) = read_documents(source, ReadOptions(input_format, markup))
    return list(document.segments)


def texts(source, input_format=None, markup=None):
    found = segments(source, input_format, markup)
    return [re.sub(r"\s+", " ", each.text).strip() for each in found]
