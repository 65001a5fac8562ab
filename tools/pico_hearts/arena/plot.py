"""The measures as a picture."""

import os
from collections.abc import Sequence
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from pico_hearts.arena.measures import Measure
from pico_hearts.errors import UserError

_SUFFIXES = (".png", ".svg", ".pdf")
# In inches.
_WIDTH = 8
_ROW_HEIGHT = 0.4
_ROWS_FOR_AXES = 2


def check_plot_path(path: Path) -> None:
    """For before the rounds are played, which may take an hour."""
    if path.suffix.lower() not in _SUFFIXES:
        raise UserError(f"--plot {path}: end the name in one of {', '.join(_SUFFIXES)}.")
    if not path.parent.is_dir():
        raise UserError(f"--plot {path}: make the folder {path.parent} first.")
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise UserError(f"--plot {path} cannot be written: plot somewhere else.")


# A file's name may hold dollar signs.
@rc_context({"text.parse_math": False})
def save_plot(path: Path, title: str, measures: Sequence[Measure]) -> None:
    measures = [measure for measure in measures if measure.rows]
    heights = [len(measure.rows) for measure in measures]
    height = _ROW_HEIGHT * (sum(heights) + _ROWS_FOR_AXES * len(heights) + 1)
    figure = Figure(figsize=(_WIDTH, height), layout="constrained")
    figure.suptitle(f"{title}; 95% intervals", wrap=True)
    panels = figure.subplots(len(measures), squeeze=False, height_ratios=heights)
    for axes, measure in zip(panels.flat, measures, strict=True):
        for row, estimate in enumerate(measure.rows.values()):
            axes.hlines(row, estimate.low, estimate.high, linewidth=2)
            axes.plot(estimate.value, row, "oC0")
            label = f"{estimate.value:z.{measure.decimals}f}"
            axes.annotate(label, (estimate.value, row), (0, 5), textcoords="offset points", ha="center")
        axes.axvline(measure.baseline, color="grey", linewidth=1)
        axes.set_yticks(range(len(measure.rows)), measure.rows)
        axes.set_ylim(len(measure.rows) - 0.5, -0.7)
        axes.set_title(measure.title, loc="left")
        axes.grid(axis="x", alpha=0.3)
    figure.savefig(path)
