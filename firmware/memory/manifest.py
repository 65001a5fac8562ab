"""Which modules are in memory when, and where they are kept. The build reads this too.

A module that is not named here is imported at the top of a file, and stays.
"""

# These have a file each on the Pico: the game, for use at the prompt, and what imports the rest from the
# archive. Each name stands for all the modules that start with it.
NOT_ARCHIVED = ("hearts_core", "firmware.memory.importer")

# These are dropped when the screen that brought them closes.
DROPPED = (
    "firmware.screens.",
    "firmware.device.wiring",
    "firmware.store.codes",
    "firmware.store.feats",
    "firmware.store.results",
    "firmware.ui.gesture",
)

# These run from the heap, with no copy in the flash: they are seldom open, or are loaded before the copies.
NOT_COPIED = (
    "firmware.memory.",
    "firmware.device.wiring",
    "firmware.store.migrations",
    "firmware.screens.crash",
    "firmware.screens.self_test",
    "firmware.ui.reading",
    "lib.littlefs_log",
    "lib.remains",
    "lib.rescue",
)

# Its machine code stays in RAM, where no cache can miss, if the heap has room to spare.
HOT = "hearts_core.brain."

# The optional parts, which are loaded when they are first needed.
CORE = "hearts_core"
MATCH = "firmware.store.match"
RECORDS = "firmware.store.records"
MIGRATIONS = "firmware.store.migrations"
WIRING = "firmware.device.wiring"
BATTERY, BUZZER = "lib.battery", "lib.buzzer"
CABLE, RADIO, TCP = "lib.cable", "lib.radio", "lib.tcp"
HOST, GUEST = "firmware.link.host", "firmware.link.guest"
BUBBLE = "firmware.ui.bubble"
COMPUTERS = "firmware.session.computers"
PLAYERS = "hearts_core.players."  # and a level's name
WEIGHTS = "firmware.memory.weights"

# What a lone game needs, which the title loads while it is idle. Each comes after those that it imports,
# so that no step keeps a press waiting for long.
PRELOADED = (
    "hearts_core firmware.store.match hearts_core.brain.network firmware.memory.weights "
    "hearts_core.brain.position hearts_core.brain.play_features hearts_core.brain.value_features "
    "hearts_core.brain.judgement hearts_core.brain.dealing hearts_core.brain.search hearts_core.coach.coach "
    "firmware.session.coaching hearts_core.players.counting hearts_core.players.following "
    "hearts_core.players.classic hearts_core.players.expert firmware.session.local firmware.table.plates "
    "firmware.table.hand firmware.table.scene firmware.table.controls firmware.table.motion "
    "hearts_core.coach.reasons firmware.table.advice firmware.table.passing firmware.table.flow "
    "firmware.screens.hand firmware.screens.lone_game"
)
