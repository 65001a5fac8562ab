"""`python -m pico_hearts`, for where pip's scripts are not on PATH, as is usual on Windows."""

import sys

from pico_hearts.cli import main

sys.exit(main())
