"""Each expected text is what LibreOffice shows, but for the digits of `General`, which are Excel's."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.source.number_format import show_number, show_text

ACCOUNTS = r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)'


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("General", {7: "7", 0.1 + 0.2: "0.3", 1 / 3: "0.333333333", -2.5: "-2.5", 123456789012: "123456789012"}),
        ("0%", {0.25: "25%", 1 / 3: "33%"}),
        ("0.0", {10 / 3: "3.3", 0.25: "0.3", -0.004: "0.0"}),
        ("0.00", {1.005: "1.01"}),
        ("$#,##0.00", {1500: "$1,500.00", -3: "-$3.00"}),
        ("#,##0.00\\ [$zł-415]", {1234567.891: "1,234,567.89 zł"}),
        (ACCOUNTS, {1500: "$1,500.00", -3: "$(3.00)", 0: "$-"}),
        ("000", {7: "007", 1500: "1500"}),
        ("00-00", {7: "00-07"}),
        ("+0;-0;0", {2: "+2", -3: "-3", 0: "0"}),
        ("+0;[Red]-0", {2: "+2", -3: "-3", 0: "+0"}),
        ("0;;", {0: ""}),
        ('[=1]0" coin";0" coins"', {1: "1 coin", 2: "2 coins"}),
        ('[>=1000]0.0,"k";0', {1500: "1.5k", 7: "7"}),
        ('General" VP"', {2.5: "2.5 VP"}),
        ('0.0"%"', {2.5: "2.5%"}),
        ("0.00E+00", {1500: "1.50E+03", 0.9999: "1.00E+00"}),
        ("# ?/?", {2.5: "2 1/2", 1 / 3: "1/3", 2: "2"}),
        ("# ?/8", {0.25: "2/8"}),
        ("@", {7: "7"}),
        ("d mmmm yyyy", {45356: "5 March 2024"}),
        ("ddd dd.mm.yy h:mm AM/PM", {45356.75: "Tue 05.03.24 6:00 PM"}),
        ("[h]:mm:ss.0", {1.5: "36:00:00.0"}),
        ("mm:ss", {90 / 86400: "01:30"}),
        ('[$-411]ggge"年"m"月"d"日"(aaa)', {45356: "令和6年3月5日(火)"}),
        (r"[$-F800]dddd\,\ mmmm\ dd\,\ yyyy", {45356: "Tuesday, March 5, 2024"}),
    ],
)
def test_a_number_is_shown_in_its_format(code, shown):
    assert {value: show_number(value, code).strip() for value in shown} == shown


def test_text_has_a_format_too():
    assert [show_text("a", code) for code in ("0%", '"<"@">"', ";;;", ACCOUNTS)] == ["a", "<a>", "", " a "]


@pytest.mark.parametrize(("value", "code"), [(45356, "[$-407]mmmm"), (3, "[DBNum1]0"), (-1, "yyyy"), (1, "0" * 256)])
def test_what_cannot_be_shown_truly_is_refused(value, code):
    with pytest.raises(ValueError):
        show_number(value, code)


PIECES = [*'0#?.,%/ ;@"\\_*[]-8ymdhsge', "E+", "[h]", "[>1]", "[<.]", "General", "AM/PM", "[$-411]", "aaa"]


@settings(max_examples=500, derandomize=True, database=None, deadline=None)
@given(st.floats(), st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_format_is_followed_or_refused(value, code):
    try:
        shown = show_number(value, code) + show_text("a", code)
    except (ValueError, ArithmeticError):
        return
    assert "\0" not in shown
