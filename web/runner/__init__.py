"""What runs the firmware in the page's worker, under MicroPython."""
