"""All that the game does because the heap is small. `modules.load` and `modules.drop` are its front."""
