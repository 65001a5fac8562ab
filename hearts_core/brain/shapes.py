"""The three networks: the features of each, and the units in its two layers."""

from hearts_core.brain import pass_features, play_features, value_features

SHAPES = {
    "play": (play_features.sizes, 40, 24),
    "pass": (pass_features.sizes, 24, 16),
    "value": (value_features.sizes, 24, 16),
}

# What a score of 1 from the value network stands for.
POINTS_PER_SCORE = 8
