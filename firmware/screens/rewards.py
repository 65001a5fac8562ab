"""The list of feats, and the screen for one just achieved."""

from display import cards, sheets
from display.canvas import rgb
from display.layout import choose
from display.stage import Widget
from display.widgets import Box, Picture
from firmware.device import sounds
from firmware.session.cast import AVATAR_SIZE
from firmware.store import feats
from firmware.store.records import Records
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.menu import Info, run_menu
from firmware.ui.waits import Screen, wait_for
from lib.buttons import A, B

_KINDS = {feats.AVATAR: "avatar", feats.BACK: "card back", feats.FELT: "felt"}
_MEDAL_Y, _TITLE_Y, _TASK_Y, _PRIZE_Y, _NEWS_Y = choose((8, 62, 92, 122, 172), (1, 27, 42, 61, 92))
_UNLOCKED = choose("You unlocked the", "Unlocked:")
_SWATCH_WIDTH = choose(64, 44)


def _prize(feat: feats.Feat) -> str:
    return f"{feat.reward} {_KINDS[feat.setting]}"


def show_feats(ui: Ui, records: Records) -> Screen[None]:
    done = [feat for feat in feats.FEATS if feats.has(records, feat)]
    rows = [
        Info(feat.title, sheets.TICK if feat in done else "-", f"{feat.task}\nReward: {_prize(feat)}")
        for feat in feats.FEATS
    ]
    yield from run_menu(ui, f"Feats: {len(done)} of {len(rows)}", rows)


def _picture_of(feat: feats.Feat, middle: int, y: int) -> Widget:
    if feat.setting == feats.AVATAR:
        return Picture(sheets.picture(feat.reward), middle, y + (cards.HEIGHT - AVATAR_SIZE) // 2)
    if feat.setting == feats.FELT:
        felt = rgb(*theme.FELTS[feat.reward])
        return Box(middle - _SWATCH_WIDTH // 2, y, _SWATCH_WIDTH, cards.HEIGHT, felt, chrome.PANEL_RADIUS)
    deck = cards.Deck()
    deck.back = theme.BACKS[feat.reward]
    return cards.Card(deck, x=middle - cards.WIDTH // 2, y=y)


def show_rewards(ui: Ui, records: Records) -> Screen[None]:
    """Those that have not been shown yet."""
    for feat in feats.not_yet_shown(records):
        yield from _show_reward(ui, feat)
    feats.note_shown(records)


def _show_reward(ui: Ui, feat: feats.Feat) -> Screen[None]:
    middle, top = ui.width // 2, chrome.centred_top(ui)
    widgets = (
        Picture(sheets.picture("medal"), middle, top + _MEDAL_Y),
        chrome.heading(ui.stage, feat.title, top + _TITLE_Y),
        chrome.paragraph(ui.stage, feat.task, top + _TASK_Y),
        _picture_of(feat, middle, top + _PRIZE_Y),
        chrome.paragraph(
            ui.stage, f"{_UNLOCKED} {_prize(feat)}.\nFind it under Player.", top + _NEWS_Y, theme.SOFT
        ),
        chrome.footer(ui.stage, "OK", ""),
    )
    with ui.screen(widgets, theme.NIGHT):
        ui.hardware.play(sounds.REWARD)
        ui.guard.put_up()
        yield from wait_for(A, B)
