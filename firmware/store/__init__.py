"""Settings, records, saved games and their migrations."""
