"""The protocol of linked tables. It has no screens and opens no sockets. A game alone loads none of it."""
