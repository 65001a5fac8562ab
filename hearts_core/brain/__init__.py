"""The networks and the search behind `strong`, `expert` and the coach. docs/players.md explains them.

Viper inlines only the constants of its own module, so the viper modules repeat those that they share. A test
holds that a name has the same value in all of them.
"""
