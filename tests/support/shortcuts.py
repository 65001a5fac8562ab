"""What a test of flows does without: painting, the coach, deep thought and long sums, slow under CPython."""

from pico_hearts.desktop.handheld import Handheld
from tests.support.peer import quick_x25519
from tests.support.quick_drawing import remember_drawing

_measures = {}


def remember_measures(blend):
    measure = blend.measure

    def measure_or_recall(first, text):
        key = (len(blend._art), first, text)
        if key not in _measures:
            _measures[key] = measure(first, text)
        return _measures[key]

    blend.measure = measure_or_recall


class QuickHandheld(Handheld):
    """Unless it `paints`, the glass is drawn only when it is looked at."""

    paints = full_effort = False
    has_coach = True

    def _new_interpreter(self, stand_ins):
        interpreter = super()._new_interpreter(stand_ins)
        interpreter.on_load = self._on_load
        return interpreter

    def _on_load(self, module):
        name = module.__name__
        if name == "display.blend":
            remember_drawing(module)
            remember_measures(module)
        elif name == "display.stage" and not self.paints:
            self._damage, module.Stage.damage = module.Stage.damage, lambda *_: None
        elif name == "lib.x25519" and not self.full_effort:
            module.x25519 = quick_x25519
        elif name == "hearts_core.brain.search" and not self.full_effort:
            module.WORK = 1
        elif name == "hearts_core.coach.trials" and not self.full_effort:
            module.DEALS = 1
        elif name == "hearts_core.coach.coach":
            step = module.Coach.step
            module.Coach.step = lambda coach: self.has_coach and step(coach)

    def picture(self):
        if self.app and not self.paints:
            stage = self.app.ui.stage
            self._damage(stage, 0, 0, stage.width, stage.height)
            stage.flush()
        return super().picture()
