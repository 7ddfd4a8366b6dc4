"""The chat never chooses between two readings in silence."""

HOOK = "0 1 0\n0 1 0\n0 0 0\nfrom (0,0) to (2,0)"
BOTH = "Row first: 2 moves.\nIf you meant (x, y): 6 moves."
KEYS = "#########\n#b.S.B.E#\n#########"


async def test_the_other_answer_is_repeated_until_the_user_keeps_the_first(ann):
    shown = await ann.ask(HOOK)
    assert BOTH in shown.text
    for command in ("/shortest", "/route", "/allpaths", "/rules turn=0"):
        assert BOTH in (await ann.ask(command)).text, command
    assert "If you meant" not in (await ann.press(await ann.ask("/route"), "Row first")).text
    assert "If you meant" not in (await ann.ask("/shortest")).text


async def test_a_button_switches_to_the_other_reading_after_a_restart(bot, ann):
    answered = await ann.ask(f"/shortest\n{HOOK}")
    assert BOTH in answered.text
    await bot.stop()
    bot.start()
    assert "start (0,0), exit (2,0)" in (await ann.press(answered, "(x, y)")).text
    route = (await ann.ask("/route coordinates")).text
    assert "(x,y), counted from 0" in route
    assert "(0,0) -> (0,1) -> (0,2) -> (1,2)" in route
    assert (await ann.ask("/check DDRRUU")).text.startswith("✅")
    assert "hits a wall" in (await ann.ask("/check R")).text
    assert "2 moves" in (await ann.ask("/shortest", reply_to=answered)).text


async def test_a_rule_chooses_a_reading_or_changes_every_answer(ann):
    await ann.ask(HOOK)
    assert "If you meant (x, y): 4 moves" in (await ann.ask("/rules moves=8")).text
    assert "If you meant" not in (await ann.ask("/rules axes=xy")).text
    assert "4 moves" in (await ann.ask("/shortest")).text


async def test_nothing_is_solved_until_the_question_is_answered(ann):
    await ann.ask("/maze 9")
    question = await ann.ask(KEYS)
    assert (question.kind, len(question.buttons)) == ("text", 2)
    for command in ("/shortest", "/play", "/ends 2 2 2 3", "/matrix"):
        assert "Should they count?" in (await ann.ask(command)).text, command
    await ann.press(question, "No keys")
    assert "4 moves" in (await ann.ask("/shortest", reply_to=question)).text
    await ann.ask("/rules keys")
    assert "8 moves" in (await ann.ask("/shortest")).text


async def test_a_blank_line_gets_a_button_for_the_whole_and_for_each_part(ann):
    question = await ann.ask("0 0 1\n1 0 0\n\n0 0 0\n1 1 0")
    labels = [button["text"][2:] for button in question.buttons]
    assert labels == ["One maze", "The first maze", "The second maze"]
    assert "ignored" not in question.text
    assert "4 × 3" in (await ann.press(question, "One maze")).text
    assert "2 × 3" in (await ann.press(question, "second")).text


async def test_an_end_on_a_wall_means_no_route_until_it_is_moved(ann):
    for message in ("0 0 0\n0 1 0\n0 0 1", "/shortest"):
        answer = await ann.ask(message)
        assert "no route, because the exit is a wall" in answer.text
    assert answer.has_button("first and last")
    await ann.ask("/ends 1 1 1 3")
    assert "2 moves" in (await ann.ask("/shortest")).text


async def test_a_later_break_rule_opens_the_true_exit(ann):
    await ann.ask("0 0 0\n0 1 1\n0 1 1")
    assert "exit (3,3)" in (await ann.ask("/rules break=2")).text
    assert "Shortest route: 4 moves" in (await ann.ask("/shortest")).text


async def test_a_map_offers_the_benchmarks_rules_after_its_ends_move(ann):
    await ann.ask("type octile\nheight 2\nwidth 3\nmap\n...\n...")
    moved = await ann.ask("/ends 1 3 2 1")
    assert "start (1,3), exit (2,1)" in moved.text
    assert "corners=no" in (await ann.press(moved, "benchmark")).text
    assert "cost 2.4142" in (await ann.ask("/shortest")).text


async def test_a_word_that_only_chooses_a_reading_is_not_dropped(ann):
    await ann.ask("0 0\n1 0")
    assert "no other reading" in (await ann.ask("/rules ghosts=wall")).text
