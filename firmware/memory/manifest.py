"""Which modules are in memory when, and where they are kept. The build reads this too.

A module that is not named here is imported at the top of a file, and stays.
"""

# This imports all others from the archive, and so has a file of its own on the Pico.
IMPORTER = "firmware.memory.importer"

# These are dropped when the screen that brought them closes. Here and below, a name in a tuple stands for
# all the modules that start with it.
DROPPED = (
    "firmware.screens.",
    "firmware.device.board_",
    "firmware.device.wiring",
    "firmware.store.codes",
    "firmware.session.exercise",
    "firmware.session.lesson",
    "firmware.session.line",
    "firmware.session.puzzle",
    "firmware.store.achievements",
    "firmware.store.challenges",
    "firmware.store.elo",
    "firmware.store.lessons",
    "firmware.store.puzzles",
    "firmware.store.feats",
    "firmware.store.history",
    "firmware.store.results",
    "firmware.ui.gesture",
)

# These are imported before anything can move their code to the flash, and are moved afterwards.
LOADED_FIRST = (IMPORTER, "firmware.memory.pages")

# Their machine code stays in RAM, where no cache can miss, if the heap has room to spare.
HOT = (
    "display.",
    "hearts_core.brain.network",
    "hearts_core.brain.position",
    "hearts_core.brain.hand_features",
    "hearts_core.brain.play_features",
    "hearts_core.brain.value_features",
)

# The optional parts, which are loaded when they are first needed.
CORE = "hearts_core"
NAMES = "firmware.memory.names"
MATCH = "firmware.store.match"
RECORDS = "firmware.store.records"
MIGRATIONS = "firmware.store.migrations"
BOARD_FILE, WIRING = "firmware.device.board_file", "firmware.device.wiring"
REFERENCE_BOARD = "firmware.boards.waveshare_lcd_13"
BATTERY, BUZZER = "lib.battery", "lib.buzzer"
CABLE, RADIO, TCP = "lib.cable", "lib.radio", "lib.tcp"
HOST, GUEST = "firmware.link.host", "firmware.link.guest"
PLAIN_LETTERS = "lib.plain_letters"
BUBBLE = "firmware.ui.bubble"
COMPUTERS, CHALLENGE = "firmware.session.computers", "firmware.session.challenge"
PLAYERS = "hearts_core.players."  # and a level's name
ADVICE = "firmware.table.advice"
LONE_GAME, TABLE = "firmware.session.local", "firmware.table.flow"  # the title loads these while it is idle

# These are loaded one at a time before the module that needs them. Code leaves the heap only when a load is
# over, so this takes far less of it, and no step keeps a press waiting for long. An import within an import
# also takes 600 bytes of the stack. The lists are texts, which cost no heap if they have at most 255 letters
# and are not joined here.
_FEATURES = (
    "hearts_core.brain.network hearts_core.brain.position hearts_core.brain.clues "
    "hearts_core.brain.play_features hearts_core.brain.detail_features hearts_core.brain.value_features "
    "hearts_core.brain.guess_features"
)
_SEARCH = (
    "hearts_core.brain.judgement hearts_core.brain.dealing hearts_core.players.counting "
    "hearts_core.players.moon hearts_core.brain.search"
)
_HABITS = "hearts_core.players.moon hearts_core.players.shooting hearts_core.players.habits"
PARTS = {
    LONE_GAME: (_FEATURES, _SEARCH, "hearts_core.coach.trials hearts_core.coach.coach"),
    PLAYERS + "expert": (_FEATURES, _SEARCH, _HABITS),
    PLAYERS + "strong": (_FEATURES, _SEARCH, _HABITS, "hearts_core.players.classic"),
    PLAYERS + "classic": (_HABITS,),
    PLAYERS + "easy": (_HABITS, "hearts_core.players.classic"),
    ADVICE: ("hearts_core.coach.pass_reasons hearts_core.coach.reasons",),
    TABLE: ("firmware.table.plates firmware.table.hand firmware.table.scene firmware.table.motion",),
    HOST: ("lib.private_channel firmware.link.listener firmware.link.roster firmware.link.hosted_game",),
    "firmware.screens.linked_table": ("hearts_core firmware.link.state firmware.session.linked",),
    "firmware.screens.lone_game": (LONE_GAME,),
    "firmware.screens.recovery": (CORE,),
}

# When the heap is nearly full, these are dropped while the table is closed.
TABLE_PARTS = ("firmware.table.", "hearts_core.coach.reasons", "hearts_core.coach.pass_reasons")
# No other module runs the code of these, so they are emptied too. The collector takes any stale word for a
# pointer, and one into a full module would keep the whole table in the heap beside the next.
EMPTIED = (
    "firmware.table.advice firmware.table.controls firmware.table.flow firmware.table.hand "
    "firmware.table.motion firmware.table.passing firmware.table.plates firmware.table.scene "
    "firmware.table.turn"
)
# They always are dropped for this screen, which is the largest.
IN_PLACE_OF_THE_TABLE = "firmware.screens.review"
