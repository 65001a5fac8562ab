"""What `play` will not do to the saves that it finds. It is decided before the firmware starts."""

from pathlib import Path

from pico_hearts.errors import UserError
from pico_hearts.saved.contents import SavedTable
from pico_hearts.saved.data_folder import Claim
from pico_hearts.table_address import LinkRequest

_ELSEWHERE = "give another folder with --data DIR"


def check_play(
    folder: Path, claim: Claim, table: LinkRequest | None, autoplay: bool, challenge: int | None
) -> None:
    saves = claim.saves
    window = f'`pico-hearts play --data "{folder}"`'
    if claim.read_only and (table or saves.table):
        remedy = "install that release, or " * saves.is_newer + _ELSEWHERE
        raise UserError(f"{claim.read_only}, so no linked table can be saved there: {remedy}.")
    if challenge and (saves.table or saves.has_visitor):
        obstacle = "a linked table" if saves.table else "a visitor's game"
        raise UserError(
            f"{folder} has {obstacle}, which comes before a challenge: end it in {window}, or {_ELSEWHERE}."
        )
    game = saves.owners_game  # a visitor's is never rated
    if autoplay and game and game.is_rated and not game.is_over:
        raise UserError(
            f"{folder} has a challenge or a rated game under way, which --autoplay must not play: "
            f"finish it in {window}, or {_ELSEWHERE}."
        )
    if table and "ticket" in saves.lost():
        raise UserError(
            f"The linked table saved in {folder} is damaged: let {window} set it aside, or {_ELSEWHERE}."
        )
    if table and saves.table and not _is_same(saves.table, table):
        raise UserError(f"{folder} has {_way_back(saves.table, window)}, or {_ELSEWHERE}.")


def _is_same(saved: SavedTable, wanted: LinkRequest) -> bool:
    """A host takes its table with it to any address."""
    is_there = saved.is_host or (saved.address, saved.port) == (wanted.address, wanted.port)
    return saved.is_on_network and saved.is_host == wanted.is_host and is_there


def _way_back(saved: SavedTable, window: str) -> str:
    if not saved.is_on_network:
        return "a Pico's place at a linked table, which this would end: finish or leave it on the Pico"
    place = (
        "a table that you host" if saved.is_host else f"a seat at the table at {saved.address}:{saved.port}"
    )
    return f"{place}, which this would end: go back with {window} to finish or leave it"
