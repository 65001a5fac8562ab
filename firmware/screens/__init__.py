"""The screens other than the table. Each is imported when it is opened, and dropped once it is closed."""
