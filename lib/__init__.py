"""The rest of the device. Knows no Hearts."""
