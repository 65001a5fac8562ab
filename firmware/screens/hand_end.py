"""What follows the last card of a hand: the moon, the scores, rewards, and at last the end of the game."""

from firmware import sheet
from firmware.coaching import Coaching
from firmware.match import Match
from firmware.screens.scores import run_sheet
from firmware.unload import EXTRAS, TABLE, loaded, unload
from hearts_core.cards import NO_SEAT
from lib.buttons import RIGHT, A
from lib.flash_code import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App


# Each step imports what it needs, which is gone again when it returns.


def _note_feats(app: "App", match: Match) -> bool:
    """Says whether there are rewards to show."""
    from firmware import feats

    if feats.note_achieved(app.records, match):
        app.records.save()
    return bool(feats.not_yet_shown(app.records))


def _celebrate(app: "App", match: Match) -> None:
    row = match.sheet.row(len(match.sheet) - 1)
    if row[sheet.SHOOTER] != NO_SEAT and match.celebrated != match.game.hand_number:
        unload(TABLE)
        from firmware.screens.moon import show_moon

        match.celebrated = match.game.hand_number
        show_moon(app.ui, app.cast, row)


def _show_rewards(app: "App") -> None:
    from firmware import feats
    from firmware.screens.rewards import show_reward

    for feat in feats.not_yet_shown(app.records):
        show_reward(app.ui, feat)
    feats.note_shown(app.records)


def _open(app: "App", match: Match, coaching: Coaching, press: int) -> None:
    if press == RIGHT:
        load("firmware.screens.review")
        from firmware.screens.review import show_review

        show_review(app, match, coaching)
    else:
        load("firmware.screens.game_menu")
        from firmware.screens.game_menu import show_game_menu

        show_game_menu(app)


def _end_practice(app: "App", practice: Match, real: Match) -> None:
    from firmware.screens.practice import show_practice_end

    show_practice_end(app, practice, real)
    app.practise(None)


def show_hand_end(app: "App") -> None:
    """Returns only if there is another hand to play. The rarer screens take the table's memory."""
    match = app.match
    assert match
    if app.practice:
        _end_practice(app, app.practice, match)
    coaching = Coaching.of(match)
    coaching.settle_par()
    running = loaded(EXTRAS)
    if match.game.over:
        unload(TABLE)
        app.count_if_over()
    has_rewards = app.is_owners(match) and _note_feats(app, match)
    unload(EXTRAS, running)
    _celebrate(app, match)
    unload(EXTRAS, running)
    title, over = f"Hand {match.game.hand_number} over", match.game.over
    shown = None if match.is_shared else coaching
    while (press := run_sheet(app, match, title, "Result" if over else "Next hand", "Menu", shown)) != A:
        _open(app, match, coaching, press)
        unload(EXTRAS, running)
    if has_rewards:
        unload(TABLE)
        _show_rewards(app)
        unload(EXTRAS, running)
    if over:
        from firmware.codes import code_of
        from firmware.screens.game_over import show_game_over

        verb = "Play again, rated" if match.rated else "Play again"
        again = show_game_over(app, match.view, match.rated, code_of(match.game.seed), verb, "Title")
        match.close()
        if again:
            app.start_game(match.game.rules, match.levels, match.rated, None, match.people)
        app.go_to_title()
    match.scores_seen, match.covered = match.game.hand_number, match.is_shared
