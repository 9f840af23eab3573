import pytest

from kitgen.problems import Fault
from kitgen.source.prose import parse_prose
from kitgen.source.tree import Paragraph, walk
from kitgen.source.values import fill_paths
from kitgen.spans import plain

VALUES = {"on": True, "off": False, "none": 0, "end": 7}


def paragraphs(text):
    problems = []
    blocks = walk(parse_prose("rules.md", text, VALUES, problems))
    return [(block.where.line, plain(block.spans)) for block in blocks if isinstance(block, Paragraph)], problems


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ("${if on}a${else}b${end}", "a"),
        ("${if off}a${else}b${end}", "b"),
        ("${if none}a${end}${if not none}b${end}", "b"),
        ("${if on}${end + 1}${end} ${end}", "8 7"),
        ("$${if on}a$${end}", "${if on}a${end}"),
    ],
)
def test_a_setting_chooses_between_texts(text, filled):
    assert fill_paths(text, VALUES) == filled


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("${if on}a", "needs its `end`"),
        ("${if on}${if off}a${end}b", "needs its `end`"),
        ("${if of}a${end}", "'of' is unknown"),
    ],
)
def test_a_broken_choice_is_a_fault(text, message):
    with pytest.raises(Fault, match=message):
        fill_paths(text, VALUES)


def test_lines_that_are_left_out_part_no_paragraph_and_move_no_later_one():
    text = "A {{ if off }}b\nc{{ else }}{+d+}{{ end }}\n{{ if off }}\ne\n\nf\n{{ end }}\ng\n\nH"
    assert paragraphs(text) == ([(1, "A d g"), (10, "H")], [])


def test_chosen_words_keep_their_own_lines():
    text = "{{ if off }}\nA\n\nB\n{{ else }}\nC\n\nD {{ bad }}\n{{ end }}\n# E\n\nF"
    found, [problem] = paragraphs(text)
    assert ([line for line, _ in found], problem.where.line) == ([6, 8, 12], 8)


@pytest.mark.parametrize("margin", ["> ", "  "])
def test_marks_on_their_own_lines_part_nothing_in_a_callout_or_list(margin):
    lines = ["a", "{{ if on }}", "b", "{{ else }}", "c", "{{ end }} ", "d"]
    text = "\n".join(margin + line for line in lines).replace("  a", "- a")
    assert paragraphs(text) == ([(1, "a b d")], [])


def test_a_row_that_is_left_out_does_not_end_its_table():
    [table] = parse_prose("rules.md", "|a|b|\n|-|-|\n{{ if off }}\n|3|4|\n{{ end }} \n|5|6|", VALUES, [])
    assert [plain(row[0]) for row in table.rows] == ["a", "5"]


@pytest.mark.parametrize("broken", ["{{ if of }}b{{ end }}", "{{ if on }}b"])
def test_a_broken_choice_in_prose_is_reported_once_at_its_line(broken):
    _, [problem] = paragraphs(f"{{{{ if off }}}}a\nb{{{{ end }}}}\n\n{broken}")
    assert problem.where.line == 4


@pytest.mark.parametrize(
    ("typed", "words"), [("false", "b"), ("No", "b"), ("ＯＦＦ", "b"), ("true", "a"), ("red", "a")]
)
def test_a_setting_of_a_game_with_no_engine_chooses_as_it_reads(typed, words):
    assert fill_paths("${if passes}a${else}b${end}", {"passes": typed}) == words
