"""The handheld in a browser. docs/web.md describes it."""
