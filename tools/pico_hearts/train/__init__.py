"""Makes the networks' weights by self-play. docs/training.md describes the method."""
