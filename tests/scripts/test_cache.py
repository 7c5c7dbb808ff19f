from scripts.cache import digest_of_files


def test_the_key_follows_names_and_content_but_not_compiled_code(tmp_path):
    (tmp_path / "a.py").write_text("one")
    first = digest_of_files([tmp_path])
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "__pycache__/a.pyc").write_text("compiled")
    assert digest_of_files([tmp_path]) == first
    (tmp_path / "a.py").write_text("two")
    edited = digest_of_files([tmp_path])
    (tmp_path / "a.py").rename(tmp_path / "b.py")
    assert len({first, edited, digest_of_files([tmp_path])}) == 3
