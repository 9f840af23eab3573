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


@pytest.mark.parametrize("broken", ["{{ if of }}b{{ end }}", "{{ if on }}b"])
def test_a_broken_choice_in_prose_is_reported_once_at_its_line(broken):
    _, [problem] = paragraphs(f"{{{{ if off }}}}a\nb{{{{ end }}}}\n\n{broken}")
    assert problem.where.line == 4
