"""One file a screen, and here an opener for each: `answer = yield from screens.show_title(ui, store)`.

An opener hands its screen to the navigator, which loads it, runs it over the caller and drops it. mypy is
shown the screens themselves, and so checks what goes in and what comes back.
"""

from firmware.ui.waits import Open, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_USUAL_START = "show_"
# `show_x` is in x.py, but for these. Openers are made when asked for, from text: a table would take 5 KB.
_ELSEWHERE = (
    " ask_absence:link_questions ask_admit:link_questions ask_leave:link_questions ask_vote:link_questions"
    " show_waiting:link_questions show_seats:lobby edit_names:naming show_notice:notices show_tip:notices"
    " show_card:notices show_warning:notices show_par:plots show_rating:plots show_accuracy:plots"
    " show_mistakes:records recover_games:recovery report_trouble:recovery show_feats:rewards"
    " spell:speller show_table:firmware.table.flow"
)


def _opener(function: str) -> "Callable[..., Screen[Any]]":
    module = _ELSEWHERE.partition(f" {function}:")[2].partition(" ")[0]
    if not (module or function.startswith(_USUAL_START)):
        raise AttributeError(function)
    module = module or function[len(_USUAL_START) :]

    def open_screen(*arguments: object, **named: object) -> "Screen[Any]":
        return (yield Open(module if "." in module else __name__ + "." + module, function, arguments, named))

    return open_screen


if TYPE_CHECKING:
    from firmware.screens.challenge import show_challenge as show_challenge
    from firmware.screens.challenge_end import show_challenge_end as show_challenge_end
    from firmware.screens.chat import show_chat as show_chat
    from firmware.screens.claim import show_claim as show_claim
    from firmware.screens.cover import show_cover as show_cover
    from firmware.screens.crash import show_crash as show_crash
    from firmware.screens.exercise import show_exercise as show_exercise
    from firmware.screens.five_minutes import show_five_minutes as show_five_minutes
    from firmware.screens.game_menu import show_game_menu as show_game_menu
    from firmware.screens.game_options import show_game_options as show_game_options
    from firmware.screens.game_over import show_game_over as show_game_over
    from firmware.screens.hand import show_hand as show_hand
    from firmware.screens.hand_end import show_hand_end as show_hand_end
    from firmware.screens.help import show_help as show_help
    from firmware.screens.home import show_home as show_home
    from firmware.screens.judging import show_judging as show_judging
    from firmware.screens.ladder import show_ladder as show_ladder
    from firmware.screens.last_trick import show_last_trick as show_last_trick
    from firmware.screens.lessons import show_lessons as show_lessons
    from firmware.screens.link_end import show_link_end as show_link_end
    from firmware.screens.link_hand_end import show_link_hand_end as show_link_hand_end
    from firmware.screens.link_options import show_link_options as show_link_options
    from firmware.screens.link_questions import ask_absence as ask_absence
    from firmware.screens.link_questions import ask_admit as ask_admit
    from firmware.screens.link_questions import ask_leave as ask_leave
    from firmware.screens.link_questions import ask_vote as ask_vote
    from firmware.screens.link_questions import show_waiting as show_waiting
    from firmware.screens.linked_table import show_linked_table as show_linked_table
    from firmware.screens.linking import show_linking as show_linking
    from firmware.screens.lobby import show_lobby as show_lobby
    from firmware.screens.lobby import show_seats as show_seats
    from firmware.screens.lock import show_lock as show_lock
    from firmware.screens.lone_game import show_lone_game as show_lone_game
    from firmware.screens.moon import show_moon as show_moon
    from firmware.screens.naming import edit_names as edit_names
    from firmware.screens.new_game import show_new_game as show_new_game
    from firmware.screens.notices import show_card as show_card
    from firmware.screens.notices import show_notice as show_notice
    from firmware.screens.notices import show_tip as show_tip
    from firmware.screens.notices import show_warning as show_warning
    from firmware.screens.passed import show_passed as show_passed
    from firmware.screens.past_hands import show_past_hands as show_past_hands
    from firmware.screens.player import show_player as show_player
    from firmware.screens.plots import show_accuracy as show_accuracy
    from firmware.screens.plots import show_par as show_par
    from firmware.screens.plots import show_rating as show_rating
    from firmware.screens.practice import show_practice as show_practice
    from firmware.screens.practice_end import show_practice_end as show_practice_end
    from firmware.screens.puzzles import show_puzzles as show_puzzles
    from firmware.screens.records import show_mistakes as show_mistakes
    from firmware.screens.records import show_records as show_records
    from firmware.screens.recovery import recover_games as recover_games
    from firmware.screens.recovery import report_trouble as report_trouble
    from firmware.screens.review import show_review as show_review
    from firmware.screens.rewards import show_feats as show_feats
    from firmware.screens.rewards import show_rewards as show_rewards
    from firmware.screens.scores import show_scores as show_scores
    from firmware.screens.self_test import show_self_test as show_self_test
    from firmware.screens.settings import show_settings as show_settings
    from firmware.screens.speller import spell as spell
    from firmware.screens.study import show_study as show_study
    from firmware.screens.title import show_title as show_title
    from firmware.screens.tracker import show_tracker as show_tracker
    from firmware.table.flow import show_table as show_table
else:
    __getattr__ = _opener
