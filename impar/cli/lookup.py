"""`impar lookup`."""

import click


@click.command("lookup")
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
@click.option(
    "--all", "shows_all", is_flag=True, help="List all similar events, not just the nearest."
)
def command(words: tuple[str, ...], shows_all: bool) -> None:
    """Show a word's events and roles, to paste into a schema.

    WORD is a verb, a noun or a roleset. A roleset is one sense of a word, such as sell.01. Similar
    events, which share a VerbNet class or a FrameNet frame, are listed too, with the same columns.

    \b
    Examples:
      impar lookup sue
      impar lookup shipment "call off"
      impar lookup pay.01 --all
    """
    from impar.tables.lookup import look_up

    click.echo(look_up(words, shows_all), nl=False)
