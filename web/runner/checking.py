"""Whether saves that are to be imported would open."""

import os

from firmware.store.survey import Survey
from lib import storage


def problem_with(folder: str) -> str:
    """A sentence for the player, or nothing."""
    own_folder, storage.FOLDER = storage.FOLDER, folder
    try:
        survey, names = Survey(), [name for name in os.listdir(folder) if ".damaged" not in name]
        if survey.has_newer(names):
            return "They are from a newer release."
        damaged = survey.store.storage.damaged
        good = {name.partition(".")[0] for name in names if name not in damaged and survey.version_of(name)}
    finally:
        storage.FOLDER = own_folder
    if lost := sorted({name for name in damaged if name.partition(".")[0] not in good}):
        return f"These files are damaged, with no good copy: {', '.join(lost)}."
    return "" if good else "The zip holds no saves."
