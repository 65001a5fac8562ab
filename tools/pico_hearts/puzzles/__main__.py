import argparse

from rich.progress import track

from pico_hearts.puzzles.finding import HAND_SIZES, WANTED, find_puzzles
from pico_hearts.puzzles.puzzle_file import PATH, pack
from pico_hearts.sources import source_path

parser = argparse.ArgumentParser("python -m pico_hearts.puzzles", description=f"Write {PATH} anew.")
parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
found = find_puzzles(parser.parse_args().seed, WANTED, HAND_SIZES)
puzzles = list(track(found, "Puzzles", sum(WANTED.values()) * len(HAND_SIZES)))
source_path(PATH).write_bytes(pack(puzzles))
print(f"Wrote {len(puzzles)} puzzles, rated from {min(puzzles).rating} to {max(puzzles).rating}.")
