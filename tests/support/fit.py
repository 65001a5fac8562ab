"""Whether the text on a screen is whole: inside the glass and its widget, and clear of other text."""

import itertools

from pico_hearts.sources import source_path

ARTS = [source_path(f"display/{name}.bin").read_bytes() for name in ("art", "compact")]

# These slide over other things, and off the glass.
MOVING = ("Card", "Ring", "Crown", "Bubble")
TIP_WIDGETS = 4


def kind(widget):
    return type(widget).__name__


def top_layer(device):
    """The widgets of the screen, or of the overlay that covers part of it."""
    widgets = device.app.ui.stage.widgets
    if device.is_at_table and len(widgets) > len(device.scene.widgets):
        return widgets[len(device.scene.widgets) :]
    if device.verb == "Got it":
        return widgets[-TIP_WIDGETS:]
    return widgets


def box(line):
    # Nothing else belongs on the legend's line, but for the small print at its side.
    wide = kind(line.widget) == "Text" and len(line.widget._lines) > 1
    left, right = (line.widget.x, line.widget.x + line.widget.width) if wide else (line.left, line.right)
    return left, line.top, right, line.bottom + 1


def glyph(art, font, sign):
    return art[2 * (font.first + ord(sign)) :][:2]


def misfits(device):
    ui, large = device.app.ui, device.module("display.font").LARGE
    art = device.module("display.layout").choose(*ARTS)
    widgets = [widget for widget in top_layer(device) if kind(widget) not in MOVING]
    lines = device.lines(widgets)
    if prompt := next((each for each in widgets if kind(each) == "Prompt" and len(each._lines) == 2), None):
        lines = [
            line for line in lines if line.widget is prompt or line.bottom < prompt.y
        ]  # it covers the rest
    found = []
    for line in lines:
        widget = line.widget
        inside_x = max(widget.x, 0) <= line.left and line.right <= min(widget.x + widget.width, ui.width)
        inside_y = max(widget.y, 0) <= line.top and line.bottom <= min(widget.y + widget.height, ui.height)
        if not (inside_x and inside_y):
            found.append(f"{line.text!r} is clipped")
        if any(
            glyph(art, line.font, sign) == glyph(art, line.font, "?") for sign in line.text.replace("?", "")
        ):
            found.append(f"{line.text!r} has a sign that its font lacks")
    for one, other in itertools.combinations(lines, 2):
        a, b = box(one), box(other)
        if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]:
            found.append(f"{one.text!r} runs into {other.text!r}")
    for widget in widgets:
        if kind(widget) in ("Text", "Prompt"):
            narrow = widget.width < ui.width // 2
            one_line = narrow or widget._font is large
            if kind(widget) == "Prompt" and len(widget._lines) > device.module("display.layout").choose(1, 2):
                found.append(f"{widget.text!r} is too long for the prompt")
            if one_line and len(widget._lines) > widget.text.count("\n") + 1:
                found.append(f"{widget.text!r} is too long for its line")
    return found


def is_stale(device):
    """Whether drawing only what changed has left the glass different from drawing it all."""
    assert device.paints
    stage = device.app.ui.stage
    stage.flush()
    if stage.is_behind:  # what gave way to a press is drawn by the flush after
        stage.flush()
    assert not stage.is_behind
    before = device.picture()
    stage.damage_all()
    stage.flush()
    return (before != device.picture()).any()
