"""Folders of saves on the PC."""
