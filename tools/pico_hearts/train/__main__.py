"""`make train`."""

import argparse
import os
import sys
from dataclasses import replace
from pathlib import Path

from matplotlib.figure import Figure
from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

from pico_hearts.errors import UserError
from pico_hearts.sources import source_path
from pico_hearts.train import checkpoint
from pico_hearts.train.learner import SHARDS
from pico_hearts.train.trainer import SECOND_ROUND, Schedule, Trainer
from pico_hearts.train.weights_file import pack, unpack

_CHECKS, _DEALS_A_CHECK = 40, 1000


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m pico_hearts.train", description="Train the networks, or resume a run."
    )
    parser.add_argument("--start", type=Path, help="trained weights to go on from, in a second round")
    parser.add_argument(
        "--batches", type=int, help=f"default: {Schedule.batches}, or {SECOND_ROUND.batches} with --start"
    )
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
    parser.add_argument(
        "--work",
        type=Path,
        default=Path("dist/training"),
        help="the folder for the checkpoint and the exploiter; default: %(default)s",
    )
    arguments = parser.parse_args()
    arguments.schedule = SECOND_ROUND if arguments.start else Schedule()
    if arguments.batches is not None:
        arguments.schedule = replace(arguments.schedule, batches=arguments.batches)
    if arguments.schedule.batches < 1 or arguments.seed < 0:
        parser.error("--batches is at least 1, and --seed at least 0")
    for folder in (arguments.out, arguments.curve.parent):  # now, not after an hour
        if not folder.is_dir():
            parser.error(f"{folder} is not a folder")
    return arguments


def _plot(curve: checkpoint.Curve, path: Path) -> None:
    batches, *figures = zip(*curve, strict=True)
    figure = Figure(figsize=(8, 3), layout="constrained")
    titles = ("Points a hand over a copy of classic", "The exploiter's moons, %")
    for axes, values, title in zip(figure.subplots(1, len(titles)), figures, titles, strict=True):
        axes.plot(batches, values, marker=".")
        axes.set(xlabel="Batches", title=title)
        axes.grid(alpha=0.3)
    figure.savefig(path)


def _train(trainer: Trainer, saved: Path, progress: Progress) -> checkpoint.Curve:
    total = trainer.schedule.batches
    task = progress.add_task("Compiling, and copying the opponents", total=total)
    curve: checkpoint.Curve = []
    if saved.exists():
        curve = checkpoint.resume(trainer, saved)
        progress.print(f"Resuming {saved} after {trainer.batches:,} batches.")
    else:
        trainer.copy_opponents()
    for batches in trainer.run(min(SHARDS, os.cpu_count() or 1)):
        progress.update(task, completed=batches, description="Playing")
        if batches * _CHECKS >= total * (len(curve) + 1):
            margin = trainer.margin_over("classic", _DEALS_A_CHECK)
            moons = 100 * trainer.exploiters_moons(_DEALS_A_CHECK)
            curve.append([batches, margin, moons])
            checkpoint.save(trainer, curve, saved)
            progress.print(f"{batches:>7,}: {margin:+.2f} over classic; the exploiter shoots {moons:.1f}%")
    progress.update(task, description="Learning to guess the hidden cards")
    trainer.learn_to_guess()
    return curve


def main() -> None:
    arguments = _arguments()
    arguments.work.mkdir(parents=True, exist_ok=True)
    saved = arguments.work / "checkpoint.npz"
    trainer = Trainer(arguments.schedule, arguments.seed)
    if arguments.start:
        try:
            trainer.start_from(unpack(arguments.start.read_bytes()))
        except (OSError, ValueError) as error:
            sys.exit(f"Cannot start from {arguments.start}: {error}")
    try:
        with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), TimeElapsedColumn()) as progress:
            curve = _train(trainer, saved, progress)
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from the last figure printed.")
    except UserError as error:
        sys.exit(str(error))
    (arguments.out / "weights.bin").write_bytes(pack(trainer.networks("own")))
    (arguments.work / "exploiter.bin").write_bytes(pack(trainer.networks("exploiter")))
    _plot(curve, arguments.curve)
    saved.unlink()
    print(f"The weights are in {arguments.out}, and the learning curve is {arguments.curve}.")


if __name__ == "__main__":
    main()
