"""Prints what the firmware makes of `typed.py` as its board.py, as JSON: the values, or the mistake."""

import builtins
import json
import sys

from bare_chip import Part, Rp2, real_open

sys.modules.update({"rp2": Rp2(), "vfs": Part()})
builtins.open = lambda path, mode: real_open({"/board.py": "typed.py"}[path], mode)
sys.path.insert(0, ".")
try:
    board = __import__("firmware.device.board_file").device.board_file.read_board()
    board["SET_UP"] = [list(step) for step in board["SET_UP"]]
    print(json.dumps(board))
except ValueError as mistake:
    print(json.dumps(str(mistake)))
