"""The handheld on a PC: the real firmware, over stand-ins for the Pico and a model of its panel."""
