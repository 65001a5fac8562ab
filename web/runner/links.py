"""What a link to the page can ask for."""

from firmware import screens
from firmware.store import codes
from firmware.store.challenges import LAST_NUMBER
from firmware.store.saves import LONG
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.waits import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.screens.home import Opening

_HANDS_BESIDE_A_GAME = 4


def _challenge(text: str) -> "Opening":
    if not (text.isdigit() and len(text) <= len(str(LAST_NUMBER)) and int(text)):
        raise ValueError(f"The link's challenge is not a number from 1 to {LAST_NUMBER}.")
    return lambda ui, store: screens.show_challenge(ui, store, int(text))


def _deal(text: str) -> "Opening":
    code = text.upper().replace("O", "0").replace("I", "1").replace("L", "1")
    if len(code) != codes.LENGTH or any(character not in codes.ALPHABET for character in code):
        raise ValueError(f"The link's deal is not a code of {codes.LENGTH} letters and digits.")

    def offer(ui: Ui, store: Store) -> Screen[bool]:
        """As a short game if a full one is waiting, so that Start does not threaten that."""
        hands = _HANDS_BESIDE_A_GAME if LONG in store.waiting() else 0
        return screens.show_new_game(ui, store, hands, code=code)

    return offer


def opening_for(challenge: str, deal: str) -> "Opening | None":
    """Raises ValueError, with a sentence for the player."""
    return _challenge(challenge.strip()) if challenge else _deal(deal.strip()) if deal else None
