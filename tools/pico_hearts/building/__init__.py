"""Turns the sources into the files that go on a Pico."""
