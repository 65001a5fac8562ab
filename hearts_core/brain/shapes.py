"""The networks: the features of each, and the units in its two layers."""

from hearts_core.brain import guess_features, pass_features, play_features, value_features
from hearts_core.brain.network import MOST_CANDIDATES
from hearts_core.cards import SEATS

SHAPES = {
    "play": (play_features.sizes, 40, 24),
    "pass": (pass_features.sizes, 24, 16),
    "value": (value_features.sizes, 24, 16),
    "guess": (guess_features.sizes, 16, 8),
}

# Room for the features of any of them. Viper checks no bounds.
VALUES_SIZE = max(
    play_features.SHARED + MOST_CANDIDATES * play_features.EACH,
    pass_features.SHARED + MOST_CANDIDATES * pass_features.EACH,
    SEATS * value_features.EACH,
)

# What a score of 1 from the value network stands for.
POINTS_PER_SCORE = 8
