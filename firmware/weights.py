"""Importing this gives the networks their weights, which stay in the flash."""

from hearts_core.brain import network
from lib.pages import open_pages

network.use_weights(*open_pages("/hearts_core/brain/weights.bin", "I"))
