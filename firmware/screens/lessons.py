"""The list of lessons, and playing one."""

from display.sheets import TICK
from firmware import screens
from firmware.session.cast import compass_cast
from firmware.session.lesson import LessonStep
from firmware.store import lessons
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.menu import Item, Link, run_menu
from firmware.ui.waits import Screen


def _learn(ui: Ui, store: Store, lesson: int) -> Screen[bool]:
    """Says whether it was finished. A wrong move is taken back."""
    cast = compass_cast(ui.settings)
    for fields in lessons.steps(lesson):
        is_right = yield from screens.show_exercise(ui, store, LessonStep(cast, fields, True))
        while is_right is False:
            is_right = yield from screens.show_exercise(ui, store, LessonStep(cast, fields, False))
        if is_right is None:
            return False
    return True


def _choose(ui: Ui, selected: int | None) -> Screen[int | None]:
    done, titles = ui.settings["lessons_done"], lessons.titles()
    rows: list[Item] = [
        Link(title, TICK if done >> at & 1 else "-", "", "Learn") for at, title in enumerate(titles)
    ]
    if selected is None:
        selected = ([at for at in range(len(rows)) if not done >> at & 1] + [0])[0]
    chosen = yield from run_menu(ui, "Learn to play", rows, guard_ms=0, selected=selected)
    return rows.index(chosen) if chosen else None


def show_lessons(ui: Ui, store: Store) -> Screen[None]:
    lesson = None
    while (lesson := (yield from _choose(ui, lesson))) is not None:
        if (yield from _learn(ui, store, lesson)):
            ui.settings["lessons_done"] |= 1 << lesson
            store.settings.save()
            lesson += 1
