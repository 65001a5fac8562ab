"""Imports each named module from its plain source, among the slimmed others, as after an edit on a Pico.

Arguments: the folder of the sources, and the modules' paths.
"""

import os
import sys

from bare_chip import Machine, Part, Rp2

sys.modules.update({"machine": Machine(), "rp2": Rp2(), "vfs": Part(), "network": Part()})
sys.path.insert(0, ".")
before = dict(sys.modules)
for path in sys.argv[2:]:
    os.rename(path, "slimmed")
    with open(f"{sys.argv[1]}/{path}", "rb") as source, open(path, "wb") as edit:
        edit.write(source.read())
    __import__(path[: -len(".py")].replace("/__init__", "").replace("/", "."))
    os.rename("slimmed", path)
    sys.modules.clear()
    sys.modules.update(before)
    print(path)
