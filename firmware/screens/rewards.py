"""The list of feats, and the screen for one just achieved."""

from display import cards, sheets
from display.canvas import rgb
from display.stage import Widget
from display.widgets import Box, Picture
from firmware import chrome, feats, sounds, theme
from firmware.menu import Info, run_menu
from firmware.records import Records
from firmware.ui import Ui
from lib.buttons import A, B

_KINDS = {feats.AVATAR: "avatar", feats.BACK: "card back", feats.TABLE: "table"}


def _prize(feat: feats.Feat) -> str:
    return f"{feat.reward} {_KINDS[feat.setting]}"


def show_feats(ui: Ui, records: Records) -> None:
    done = [feat for feat in feats.FEATS if feats.has(records, feat)]
    rows = [
        Info(feat.title, sheets.TICK if feat in done else "-", f"{feat.task}\nReward: {_prize(feat)}")
        for feat in feats.FEATS
    ]
    run_menu(ui, f"Feats: {len(done)} of {len(rows)}", rows)


def _picture_of(feat: feats.Feat, middle: int, y: int) -> Widget:
    if feat.setting == feats.AVATAR:
        return Picture(sheets.load(feat.reward), middle, y + 4)
    if feat.setting == feats.TABLE:
        return Box(middle - 32, y, 64, cards.HEIGHT, rgb(*theme.TABLES[feat.reward]), 8)
    deck = cards.Deck()
    deck.back = theme.BACKS[feat.reward]
    return cards.Card(deck, x=middle - cards.WIDTH // 2, y=y)


def show_reward(ui: Ui, feat: feats.Feat) -> None:
    middle, top = ui.width // 2, ui.height // 2 - 112
    widgets = (
        Picture(sheets.load("medal"), middle, top),
        chrome.heading(ui.stage, feat.title, top + 54),
        chrome.paragraph(ui.stage, feat.task, top + 84),
        _picture_of(feat, middle, top + 114),
        chrome.paragraph(
            ui.stage, f"You unlocked the {_prize(feat)}.\nFind it under Player.", top + 164, theme.SOFT
        ),
        chrome.footer(ui.stage, "OK", ""),
    )
    with ui.screen(widgets, theme.NIGHT):
        ui.hardware.play(sounds.REWARD)
        ui.settle()
        ui.wait_for(A, B)
