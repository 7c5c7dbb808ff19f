from impar.readers.conll.names import may_hold_marks


def test_a_mark_is_seen_wherever_the_chunks_cut_it():
    assert may_hold_marks(list("# newdoc id = a"))
    assert may_hold_marks(["1\tWord\n\n# new", "doc\n"])
    assert not may_hold_marks(["# new", " doc\n"])
