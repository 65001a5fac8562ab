"""What follows the last card of a hand: the moon, the scores, rewards, and at last the end of the game."""

from firmware import feats, sheet
from firmware.match import Match
from firmware.screens.scores import run_sheet
from hearts_core.cards import NO_SEAT
from lib.buttons import B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App


def show_hand_end(app: "App", match: Match) -> None:
    """Returns only if there is another hand to play."""
    if not app.has_guest and feats.note_achieved(app.records, match):
        app.records.save()
    row = match.sheet.row(len(match.sheet) - 1)
    if row[sheet.SHOOTER] != NO_SEAT:
        from firmware.screens.moon import show_moon

        show_moon(app.ui, app.cast, row)
    title, over = f"Hand {match.game.hand_number} over", match.game.over
    while run_sheet(app, match, title, "Result" if over else "Next hand", "Menu") == B:
        from firmware.screens.game_menu import show_game_menu

        show_game_menu(app, match)
    if not app.has_guest and (rewards := feats.not_yet_shown(app.records)):
        from firmware.screens.rewards import show_reward

        for feat in rewards:
            show_reward(app.ui, feat)
        feats.note_shown(app.records)
    if over:
        from firmware.screens.game_over import show_game_over

        again = show_game_over(app, match)
        match.close()
        if again:
            app.start_game(match.game.rules, match.rated)
        app.go_to_title()
