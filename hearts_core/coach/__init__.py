"""The expert's view of a person's hand: hints, par, and what each choice cost. docs/coach.md explains it."""
