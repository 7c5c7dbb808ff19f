from impar.readers.conll.names import marked_name, may_hold_marks


def test_a_mark_is_seen_wherever_the_chunks_cut_it():
    assert may_hold_marks(list("# newdoc id = a"))
    assert may_hold_marks(["1\tWord\n\n# new", "doc\n"])
    assert not may_hold_marks(["# new", " doc\n"])


def test_a_mark_copied_from_a_web_page_keeps_its_name():
    assert marked_name("# newdoc id = merger".replace(" ", "\xa0")) == "merger"


def test_a_copied_mark_of_conll2012_is_seen_and_keeps_its_part():
    mark = "#begin document (merger); part 002".replace(" ", "\xa0")
    assert may_hold_marks(list(mark))
    assert marked_name(mark) == "merger-part2"
