ROOM = "0 0 0\n0 0 0\n0 0 0"


async def test_a_puzzle_is_solved_counted_and_marked_under_its_twist(ann):
    await ann.ask(ROOM)
    await ann.ask("/rules turn=5")
    assert "Cheapest route: 4 moves, cost 9" in (await ann.ask("/shortest")).text
    assert "only the best ones: 2" in (await ann.ask("/allpaths")).text
    searched = (await ann.ask("/solve bfs")).text
    assert "states visited" in searched
    assert "ignores costs" in searched
    assert "cannot handle the rule turn" in (await ann.ask("/solve wall")).text
    assert "counts states" in (await ann.ask("/compare")).text
    assert "4 moves, cost 19" in (await ann.ask("/check RDRD")).text
    assert "before the puzzle is solved" in (await ann.ask("/check RD")).text


async def test_every_route_is_counted_when_directions_are_limited(ann):
    await ann.ask(ROOM)
    await ann.ask("/rules only=RD")
    assert "6 routes" in (await ann.ask("/allpaths")).text
    assert "the rule only= does not allow" in (await ann.ask("/check RL")).text


async def test_a_puzzles_caption_says_what_to_do_or_that_it_cannot_be_done(ann):
    assert "Collect every star, then reach the exit." in (await ann.ask("/maze collect easy")).text
    await ann.ask(ROOM)
    assert "Reach the exit. Move only right or down." in (await ann.ask("/rules only=RD")).text
    assert "This puzzle cannot be solved." in (await ann.ask("/rules only=R")).text


async def test_figures_and_lists_say_that_they_are_of_the_best_solutions(ann):
    await ann.ask(ROOM)
    await ann.ask("/rules turn=5")
    info = (await ann.ask("/info")).text
    assert "Cheapest route: 4 moves, cost 9" in info
    assert "only the best ones: 2" in info
    assert "ignore what each costs: bfs." in (await ann.ask("/compare")).text
    listed = await ann.press(await ann.ask("/allpaths"), "List the routes")
    assert "That is all of them: 2" in listed.text
