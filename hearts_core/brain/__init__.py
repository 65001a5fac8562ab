"""The networks and the search behind `strong`, `expert` and the coach. docs/players.md explains them.

Viper inlines only the constants of its own module, so those that a module takes from another are generated:
after changing or adding one, run `python -m pico_hearts.viper_constants`.

MicroPython takes a call's frame from the heap if it needs more than 11 words, and finding room in a used heap
can take a millisecond. So what a trial calls is viper, or has few locals. A test holds that.
"""
