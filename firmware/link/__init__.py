"""Tables of linked devices. A game alone loads none of this."""
