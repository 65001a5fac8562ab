"""A training run on the disk, so that it can be stopped and resumed."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pico_hearts.errors import UserError
from pico_hearts.train.trainer import Trainer

# Batches played, and then figures of the networks at that point.
Curve = list[list[float]]


def _name(trainer: Trainer) -> str:
    return f"seed {trainer.seed} and {trainer.schedule}"


def _arrays(trainer: Trainer) -> dict[str, NDArray[Any]]:
    return {
        f"{name} {part}": array
        for name, learner in trainer.learners.items()
        for part, array in learner.state().items()
    }


def save(trainer: Trainer, curve: Curve, path: Path) -> None:
    """A run that is killed meanwhile keeps its last checkpoint."""
    contents: dict[str, Any] = {"run": _name(trainer), "batches": trainer.batches, "curve": curve}
    contents |= _arrays(trainer)
    fresh = path.with_suffix(".new")
    with fresh.open("wb") as file:
        np.savez(file, **contents)
    fresh.replace(path)


def resume(trainer: Trainer, path: Path) -> Curve:
    with np.load(path) as saved:
        if saved["run"] != _name(trainer):
            raise UserError(f"{path} is of another run, with {saved['run']}: delete it to start anew.")
        for name, array in _arrays(trainer).items():
            if name not in saved or saved[name].shape != array.shape:
                raise UserError(f"{path} is of networks with other features: delete it to start anew.")
            array[:] = saved[name]
        trainer.batches = int(saved["batches"])
        curve: Curve = saved["curve"].tolist()
    return curve
