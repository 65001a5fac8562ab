"""The card table. It draws from one seat's `View` alone, with that seat at the bottom."""
