"""Telling which of the folders left in the flash was the folder of saves when the UF2 was copied.

The names of the folders went with the root. What is left is the folder itself, earlier states of it, folders
that `restore` set aside, and folders that were deleted. One is chosen and taken whole, so a file that had
been erased stays erased, and no two files come from different folders.
"""

from lib.littlefs_log import Log, read_file
from lib.storage import LARGEST_FILE, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator

# A new pair starts one past a multiple of this, which is MicroPython's `block_cycles` and one.
_REVISIONS_BETWEEN_MOVES = 101


class File:
    """`sequence` is 0 unless it is a save that can be checked, and is whole."""

    def __init__(self, name: str, pieces: list[memoryview], blocks: list[int], is_lasting: bool) -> None:
        self.name, self.pieces, self.blocks, self.is_lasting = name, pieces, blocks, is_lasting
        self.is_small = sum(map(len, pieces)) <= LARGEST_FILE
        try:
            self.sequence = unseal(b"".join(map(bytes, pieces)))[1] if self.is_small else 0
        except ValueError:
            self.sequence = 0


class Trace:
    """What the choice needs of a log. The heap has no room for the entries of them all."""

    def __init__(self, log: Log, saves: list[File], spellings: dict[str, str]) -> None:
        self.block, self.revision, self.tail, self.goes_on = log.block, log.revision, log.tail, log.goes_on
        self.has_room, self.is_empty = log.has_room(), not log.entries
        self.saves = tuple(spellings.setdefault(save.name, save.name) for save in saves)
        self.progress = sum(save.sequence for save in saves if save.is_lasting)  # which only ever rises

    def is_first(self) -> bool:
        """Of its pair."""
        return self.revision % _REVISIONS_BETWEEN_MOVES == 1

    def follows(self, other: "Trace") -> bool:
        """Whether it seems to have taken over from the other. Neither says which block is its partner."""
        return self.revision == other.revision + 1 and (
            self.tail == other.tail or any(name in other.saves for name in self.saves)
        )


class Remains:
    """The logs in the blocks that are `intact`. The `lasting` things are those that are never erased."""

    def __init__(self, flash: memoryview, intact: range, lasting: "Container[str]") -> None:
        self._flash, self._intact, self._lasting = flash, intact, lasting
        self.traces: dict[int, Trace] = {}
        self._by_revision: dict[int, list[Trace]] = {}
        spellings: dict[str, str] = {}
        for block in intact:
            log = Log(flash, block)
            if log.end:
                saves = [file for file in self.files(log) if file.sequence]
                self.traces[block] = Trace(log, saves, spellings)
                self._by_revision.setdefault(log.revision, []).append(self.traces[block])

    def forget(self, trace: Trace) -> None:
        del self.traces[trace.block]
        self._by_revision[trace.revision].remove(trace)

    def files(self, log: Log) -> "Iterator[File]":
        for name, body in log.entries.items():
            if found := read_file(self._flash, body, self._intact):
                yield File(name, found[0], found[1], name.rpartition(".")[0] in self._lasting)

    def newer(self, pair: tuple[int, ...]) -> Trace | None:
        """The log that counts, of those of this pair that are there."""
        found = [self.traces[block] for block in pair if block in self.traces]
        return max(found, key=lambda trace: trace.revision) if found else None

    def partners(self, trace: Trace) -> list[Trace]:
        return [other for other in self._by_revision.get(trace.revision - 1, ()) if trace.follows(other)]

    def written(self, pair: tuple[int, ...]) -> list[Trace]:
        """A pair's own logs, the newer last. Its second block holds something else until it is needed."""
        trace = self.newer(pair)
        if not trace:
            return []
        return [each for each in self.partners(trace) if each.block in pair and not trace.is_first()] + [
            trace
        ]

    def is_last(self, trace: Trace) -> bool:
        """Whether no later log of its pair can have been lost: that would have erased the one before."""
        return trace.has_room or bool(self.partners(trace))

    def ranked(self) -> "list[Folder]":
        """The folders that may have been the saves, the likeliest last."""
        folders = [Folder(self, trace) for trace in self.traces.values()]
        # The later pairs of a folder look like folders too, and an out-of-date tail can lead into them.
        later = {block for folder in folders if folder.tail for block in self._later_blocks(folder)}
        claimed = {block for folder in folders if folder.is_final for block in self._later_blocks(folder)}
        emptied = [trace.tail for trace in self.traces.values() if trace.is_empty and not trace.goes_on]

        def rank(folder: Folder) -> tuple[int, ...]:
            first = folder.traces[0]
            borrows = not folder.is_final and any(each.block in claimed for each in folder.traces)
            stands_alone = first.block not in later and not borrows
            # A deleted folder, such as the benchmark's, ends empty, and has earlier logs that do not.
            exists = folder.progress and self.is_last(first) and folder.tail not in emptied
            generation = self._generation(folder) if exists else 0
            is_in_use = folder.progress > 0 and (self.is_last(first) or first.is_first())
            return stands_alone, generation, is_in_use, folder.progress, folder.is_final, first.revision

        ranks = {each: rank(each) for each in folders if each.holds_saves or each.traces[0].is_empty}
        return sorted(ranks, key=lambda folder: ranks[folder])

    def _later_blocks(self, folder: "Folder") -> "Iterator[int]":
        for trace in folder.traces[:-1]:
            yield from (each.block for each in self.written(trace.tail))

    def _generation(self, folder: "Folder") -> int:
        """How many folders of saves were there before it. `restore` makes a new one each time."""
        seen = [folder.traces[0]]
        count = 0
        while (trace := self.newer(folder.tail)) and trace not in seen:
            seen.append(trace)
            folder = Folder(self, trace)
            count += folder.holds_saves
        return count


class Folder:
    """The chain of logs that starts at this one. It `is_final` if no later state of it can have been lost."""

    def __init__(self, remains: Remains, first: Trace) -> None:
        traces, names = [first], first.saves
        while traces[-1].goes_on:
            trace = remains.newer(traces[-1].tail)
            # An old tail may name blocks that have been used again, even by this very chain.
            if not trace or trace in traces or not _in_order(names, trace.saves):
                break
            traces.append(trace)
            names += trace.saves
        is_whole = not traces[-1].goes_on
        self.traces, self.holds_saves = traces, bool(names)
        self.tail = traces[-1].tail if is_whole else ()
        self.progress = sum(trace.progress for trace in traces)
        self.is_final = is_whole and all(remains.is_last(trace) or trace.is_first() for trace in traces)


def _in_order(names: tuple[str, ...], next_names: tuple[str, ...]) -> bool:
    """littlefs keeps a folder sorted, but has its own order for two names of which one starts the other."""
    if not names or not next_names:
        return True
    last, first = max(names), min(next_names)
    return last < first or (last != first and last.startswith(first))
