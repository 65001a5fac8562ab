"""`pico-hearts bench`: the budgets of time and memory, measured on an emulated Pico or a real one."""
