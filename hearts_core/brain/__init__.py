"""The networks and the search behind `strong`, `expert` and the coach. docs/players.md explains them.

Viper inlines only the constants of its own module, so those that a module takes from another are generated:
after changing or adding one, run `python -m pico_hearts.viper_constants`.
"""
