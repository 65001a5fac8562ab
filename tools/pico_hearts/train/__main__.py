"""`make train`."""

import argparse
import os
from pathlib import Path

from matplotlib.figure import Figure
from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

from pico_hearts.sources import source_path
from pico_hearts.train.learner import SHARDS
from pico_hearts.train.trainer import Schedule, Trainer
from pico_hearts.train.weights_file import pack

_CHECKS, _DEALS_A_CHECK = 40, 2000
_FEWEST_HANDS = 1000


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m pico_hearts.train", description="Train the networks from nothing."
    )
    parser.add_argument("--hands", type=int, default=Schedule.hands, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument(
        "--out", type=Path, default=source_path("hearts_core/brain"), help="the folder for the weights"
    )
    parser.add_argument(
        "--curve",
        type=Path,
        default=source_path("docs/images/learning.png"),
        help="the learning curve's file",
    )
    arguments = parser.parse_args()
    if arguments.hands < _FEWEST_HANDS or arguments.seed < 0:
        parser.error(f"--hands is at least {_FEWEST_HANDS}, and --seed at least 0")
    for folder in (arguments.out, arguments.curve.parent):  # now, not after an hour
        if not folder.is_dir():
            parser.error(f"{folder} is not a folder")
    return arguments


def _plot(curve: dict[int, float], path: Path) -> None:
    figure = Figure(figsize=(6, 3), layout="constrained")
    axes = figure.subplots()
    axes.plot([hands / 1e6 for hands in curve], list(curve.values()), marker=".")
    axes.set(
        xlabel="Million hands", ylabel="Points a hand", title="The networks alone, over a copy of classic"
    )
    axes.grid(alpha=0.3)
    figure.savefig(path)


def main() -> None:
    arguments = _arguments()
    curve: dict[int, float] = {}
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), TimeElapsedColumn()) as progress:
        task = progress.add_task("Compiling, and copying the partners", total=arguments.hands, start=False)
        trainer = Trainer(Schedule(hands=arguments.hands), arguments.seed)
        progress.start_task(task)
        for played in trainer.run(min(SHARDS, os.cpu_count() or 1)):
            progress.update(task, completed=played, description="Playing")
            if played * _CHECKS >= arguments.hands * (len(curve) + 1):
                curve[played] = trainer.margin_over(trainer.partners[0], _DEALS_A_CHECK)
                progress.print(
                    f"{played:>11,} hands: {curve[played]:+.2f} points a hand over the copy of classic"
                )
        progress.update(task, description="Learning to guess the hidden cards")
        guess = trainer.learn_to_guess()
    learners = (trainer.playing, trainer.passing, trainer.value, guess)
    (arguments.out / "weights.bin").write_bytes(pack([learner.flat for learner in learners]))
    _plot(curve, arguments.curve)
    print(f"The weights are in {arguments.out}, and the learning curve is {arguments.curve}.")


if __name__ == "__main__":
    main()
