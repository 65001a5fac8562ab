"""`python -m pico_hearts.viper_constants`: run it after changing a constant, or using one more in viper."""

from pico_hearts.viper_constants import outdated_modules

for path, text in outdated_modules().items():
    path.write_text(text, encoding="utf-8", newline="\n")
    print("Updated", path)
