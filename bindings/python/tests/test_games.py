import copy
import pickle
from datetime import timedelta

import pytest
from support import FIXTURES, PUZZLE, fails, typed

from parlour import games, types
from parlour.games import Game, SudokuProgress, pig, planefight

GAMES = {
    "4digits": types.fourdigits,
    "pig": types.pig,
    "planefight": types.planefight,
    "sudoku": types.sudoku_game,
    "tralihs": types.tralihs,
}


@pytest.mark.parametrize("name", GAMES)
def test_each_game_is_played_saved_and_resumed(name):
    game = Game.start(name, puzzle=PUZZLE) if name == "sudoku" else Game.start(name, seed=1)
    for seed in range(2):
        seat = game.turn()
        assert seat in game.seats()
        assert typed(list[GAMES[name].Move], game.legal_moves(seat)[:20])
        game.play(seat, game.computer_move(seat, seed))
    resumed = Game.resume(name, game.record())
    assert (resumed.name, resumed.outcome()) == (name, None)
    assert typed(GAMES[name].View, resumed.view(1)) == game.view(1)
    assert typed(types.games.Replay, games.verify(FIXTURES / f"record/v1/{name}.json"))["outcome"]


def test_a_refused_move_has_its_facts_and_costs_nothing():
    game = Game.start("4digits", secret="9063")
    with fails("repeated-digit") as caught:
        game.play(1, {"type": "guess", "guess": "1123"})
    assert caught.value.refusal == {"reason": "repeated-digit", "digit": 1}
    game.set_clock(timedelta(seconds=41.5))
    game.play(1, {"type": "guess", "guess": "9063"})
    assert (game.turn(), len(game.view(1)["guesses"])) == (None, 1)
    for outcome in [game.outcome(), game.view(1)["outcome"], games.verify(game.record())["outcome"]]:
        assert [(score["value"], score["unit"]) for score in outcome["scores"]] == [(41.5, "seconds")]


def test_a_game_without_a_seed_deals_anew():
    assert Game.start("pig").view(1)["cards"] != Game.start("pig", options=pig.default_options()).view(1)["cards"]


def test_planefight_has_its_helpers():
    options = planefight.default_options()
    view = Game.start("planefight", options=options).view(1)
    assert typed(list[types.planefight.Placement], planefight.placements(view))
    assert planefight.targets(view) == []
    assert len(planefight.random_layout(options, 1)) == options["planes"]


@pytest.mark.parametrize("on_disk", [False, True])
def test_a_sudoku_is_found_again_where_it_was_left(on_disk):
    progress = SudokuProgress.open("saves/progress.json") if on_disk else SudokuProgress.create()
    game = Game.start("sudoku", puzzle=PUZZLE)
    game.play(1, {"type": "enter", "cell": 1, "digit": 1})
    progress.remember("Starter", 1, game)

    again = SudokuProgress.read("saves/progress.json" if on_disk else progress.to_bytes())
    assert again.packs() == [{"pack": "Starter", "number": 1}]
    found = again.resume("Starter", [PUZZLE[::-1], PUZZLE])
    assert (found["number"], found["game"].view(1)) == (2, game.view(1))
    assert again.resume("Other", [PUZZLE]) is None
    with fails("bad-argument"):
        progress.remember("Starter", 1, Game.start("pig"))


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_of_a_game_goes_its_own_way(duplicate):
    game = Game.start("4digits", secret="9063")
    game.set_clock(2.5)
    trial = duplicate(game)
    assert trial.view(1) == game.view(1)
    trial.play(1, {"type": "guess", "guess": "9063"})
    assert (repr(game), repr(trial)) == ("<Game of 4digits, waiting for seat 1>", "<Game of 4digits, over>")
