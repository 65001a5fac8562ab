"""Blending would take a quarter of the tests' time, and they draw the same things again and again."""

from array import array

MOST_REMEMBERED = 20_000

_results = {}


def remember_drawing(blend):
    """Have this `display.blend` draw only what has not yet been drawn on a band of the same pixels."""
    draw_images = blend.draw_images

    def draw_or_recall(band, state, first, text, *placing):
        width, height = state[blend.BAND_WIDTH], state[blend.BAND_HEIGHT]
        pixels = memoryview(band)[: width * height]
        what = (len(blend._art), first, text if isinstance(text, str) else bytes(text))
        key = (hash(pixels.tobytes()), width, what, placing)
        if key in _results:
            pixels[:] = _results[key]
            return
        draw_images(band, state, first, text, *placing)
        if len(_results) == MOST_REMEMBERED:
            _results.clear()
        _results[key] = array(pixels.format, pixels.tobytes())

    blend.draw_images = draw_or_recall
