import impar
from impar.batch import runner


def test_a_long_single_input_counts_its_words_and_keeps_its_bytes(doc, monkeypatch, capsys):
    monkeypatch.setattr(runner, "_PATIENCE", 0)
    monkeypatch.setattr(runner.BatchRun, "shows_bar", property(lambda batch: batch.progress))
    found = impar.resolve(doc, profile="paper")
    found.write("plain.xml")
    assert not capsys.readouterr().err
    found.write("watched.xml", progress=True)
    assert " words" in capsys.readouterr().err
    assert doc.with_name("watched.xml").read_bytes() == doc.with_name("plain.xml").read_bytes()
