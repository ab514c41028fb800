"""One folder a game, and the table that lists them."""
