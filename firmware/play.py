"""The flow of a game: deal, pass, tricks, scores, and round again."""

from firmware import screens, theme
from firmware.match import Match
from firmware.table.controls import Controls
from firmware.table.cross import LAST_TRICK, MENU, SCORES
from firmware.table.motion import Motion
from firmware.table.scene import Scene
from hearts_core import scoring
from hearts_core.cards import NO_SEAT
from hearts_core.view import BETWEEN_HANDS, PASSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App


def play_match(app: "App", match: Match) -> None:
    """Play on from wherever the match stands. It ends only by `Leave`."""
    table = _Table(app, match)
    while not match.game.over:
        table.play_hand()
        _show_result(app, match)
        screens.unload()
    from firmware.screens.game_over import show_game_over

    if show_game_over(app.ui, app.cast, match.view):
        app.start_game()
    app.go_to_title()


def _show_result(app: "App", match: Match) -> None:
    if scoring.moon_shooter(match.view.table) != NO_SEAT:
        from firmware.screens.moon import show_moon

        show_moon(app.ui, app.cast, match.sheet)
    from firmware.screens.scores import show_hand_result

    show_hand_result(app, match)


class _Table:
    def __init__(self, app: "App", match: Match) -> None:
        self._app = app
        self._match = match
        self._scene = Scene(app.ui, app.cast, match.view)
        self._controls = Controls(app.ui, self._scene, self._open)
        self._motion = Motion(app.ui, self._scene, self._controls)

    def play_hand(self) -> None:
        match, controls, motion = self._match, self._controls, self._motion
        view = match.view
        dealing = view.phase == BETWEEN_HANDS
        if dealing:
            match.deal()
        self._scene.set_up()
        controls.start_hand()
        with self._app.ui.screen(self._scene.widgets, theme.FELT):
            if dealing:
                motion.deal()
            if view.phase == PASSING:
                self._pass()
            controls.start_tricks()
            while view.phase != BETWEEN_HANDS:
                if view.must_play():
                    match.person.chosen_card = controls.choose_card()
                    match.step()
                else:
                    motion.think(match.step)
                motion.catch_up()

    def _pass(self) -> None:
        match = self._match
        if match.view.must_pass():
            match.person.chosen_pass = self._controls.choose_pass()
        while match.view.phase == PASSING:
            match.step()
        self._motion.exchange()
        self._controls.show_received()

    def _open(self, arm: int) -> None:
        """Open the screen at one arm of the cross. The hint is no screen: the controls give it."""
        app = self._app
        if arm == LAST_TRICK:
            from firmware.screens.last_trick import show_last_trick

            show_last_trick(app.ui, app.cast, self._scene.shown)
        elif arm == SCORES:
            from firmware.screens.scores import show_scores

            show_scores(app, self._match)
        elif arm == MENU:
            from firmware.screens.game_menu import show_game_menu

            show_game_menu(app)
