"""A board's hardware, assembled from `lib` and `display`."""
