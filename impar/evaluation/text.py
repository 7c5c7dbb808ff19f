"""Results as plain text. Everything is rendered from the data that `--json` writes."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from impar.evaluation.breakdowns import Breakdown, Row, row
from impar.evaluation.counts import SlotCounts
from impar.files.output import starts_like

# How the tables, the JSON and the percentage that links confirm begin.
IS_SCORE = starts_like(
    r"(== Documents .*\n\n)?predicate +instances +filled "
    r'|\{"version": \d+, "(signature|confirmed)": '
    r"|People's links confirm "
)
_HEADINGS = {
    "instances": "instances",
    "slots": "filled",
    "attempts": "attempts",
    "baseline_f1": "baseline F1",
    "precision": "P",
    "recall": "R",
    "f1": "F1",
}
_LISTED_PREDICATES = 20


def render(result: Mapping[str, Any], as_json: bool = False) -> str:
    """Tables, or one line of JSON."""
    return f"{json.dumps(result)}\n" if as_json else _tables(result)


def _tables(result: Mapping[str, Any]) -> str:
    """A score with whatever comes with it, or the fillers that people's links confirm."""
    if "confirmed" in result:
        line = "People's links confirm {confirmed} of {counted} fillers: {share:.1f}%\n"
        return line.format(**result)
    blocks = [
        _table("predicate", _predicates(result)),
        _table("role", result["by_role"]),
        _table("sentences back", result["by_distance"]),
    ]
    if result["by_origin"]:
        blocks.append(_table("origin", result["by_origin"]))
    if "ablations" in result:
        rows = {f"{name}: {run['description']}": run for name, run in result["ablations"].items()}
        blocks.append(_table("experiment", rows, ("slots", "precision", "recall", "f1")))
    if "coherence" in result:
        blocks += _coherence(result["coherence"])
    blocks.append("\n".join(_summary(result)))
    text = "\n\n".join(blocks) + "\n"
    if subset := result.get("subset"):
        return f"== Documents {subset['pattern']}\n\n{_tables(subset)}\n== All documents\n\n{text}"
    return text


def _predicates(result: Mapping[str, Any]) -> Breakdown:
    rows: list[tuple[str, Row]] = list(result["by_predicate"].items())
    if len(rows) > _LISTED_PREDICATES + 1:
        rest = [values for _, values in rows[_LISTED_PREDICATES:]]
        rows[_LISTED_PREDICATES:] = [(f"({len(rest)} others)", _pooled(rest))]
    table = {**dict(rows), "Overall": {key: result[key] for key in _HEADINGS if key in result}}
    if baseline := result.get("ablations", {}).get("baseline"):
        # Both have the same gold, and so the same rows.
        for name, values in _predicates({**baseline, "instances": result["instances"]}).items():
            table[name] = {**table[name], "baseline_f1": values["f1"]}
    return table


def _pooled(rows: Sequence[Row]) -> Row:
    parts = (SlotCounts(r["credit"], int(r["attempts"]), int(r["slots"])) for r in rows)
    return {"instances": sum(r["instances"] for r in rows), **row(SlotCounts.total(parts))}


def _coherence(shares: Mapping[str, Any]) -> list[str]:
    statistic = (
        f"Coherence, over the {shares['slots']} filled slots that the input has a role for:\n"
        f"{shares['same']:.0f}% same filler as the previous instance, "
        f"{shares['different']:.0f}% different, {shares['first']:.0f}% first occurrence"
    )
    bars = [
        f"{distance:>3} {share:5.1f}% {'#' * round(share / 2)}".rstrip()
        for distance, share in shares["distances"].items()
    ]
    return [statistic, "\n".join(["Sentences back to the instance with the same filler", *bars])]


def _summary(result: Mapping[str, Any]) -> Iterator[str]:
    yield _rates(f"Protocol {result['protocol']}", result, result["documents"])
    if frames := result.get("frames"):
        yield _rates("Whole frames", frames, result["documents"])
    if other := result.get("against"):
        yield (
            f"Against {other['name']}: F1 {other['f1']:.1f}, difference "
            f"{other['difference']:+.1f}, p = {other['p_value']:.4f}"
        )
    if best := result.get("best_f1"):
        yield f"The figures above are at the threshold {result['threshold']:g}."
        title = f"Best-F1 threshold {best['threshold']:g}"
        yield _rates(title, best, result["documents"])
        if frames := best.get("frames"):
            yield _rates("Whole frames there", frames, result["documents"])
        yield "It was chosen on this gold: choose it on dev data, and test with --min-confidence."
    yield f"Signature: {result['signature']}"


def _rates(title: str, rates: Mapping[str, Any], documents: int) -> str:
    line = "{}: P {precision:.1f}  R {recall:.1f}  F1 {f1:.1f}".format(title, **rates)
    if rates["interval"]:
        low, high = rates["interval"]
        line += f"  (95% interval {low:.1f} to {high:.1f}, over {documents} documents)"
    return line


def _table(
    title: str, rows: Mapping[str, Mapping[str, Any]], keys: Sequence[str] = tuple(_HEADINGS)
) -> str:
    columns = [key for key in keys if any(key in values for values in rows.values())]
    lines = [
        [title, *(_HEADINGS[key] for key in columns)],
        *(
            [name, *(_cell(values.get(key, "")) for key in columns)]
            for name, values in rows.items()
        ),
    ]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in lines
    )


def _cell(value: object) -> str:
    return f"{value:.1f}" if isinstance(value, float) else str(value)
