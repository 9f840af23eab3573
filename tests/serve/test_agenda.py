from kitgen.serve.agenda import Agenda


def test_the_other_pages_follow_a_page_before_any_game_that_might_loop_and_any_pdf():
    agenda, order = Agenda(), []
    agenda.add(["plain", "coded"], {"plain", "coded"})
    while step := agenda.next_step(with_code={"coded"}):
        order.append(" ".join([step.what, *step.slugs]).strip())
        agenda.finish(step, {})
    assert order[:5] == ["pages plain", "other pages", "pages coded", "other pages", "game downloads plain"]
