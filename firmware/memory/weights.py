"""Importing this gives the networks their weights, which stay in the flash."""

from firmware.memory.pages import open_pages
from hearts_core.brain import network

network.use_weights(*open_pages("/hearts_core/brain/weights.bin", "I"))
