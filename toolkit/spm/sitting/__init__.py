"""A game with people: the decision that is due, each seat's view, the saved game and the results. It knows no HTTP."""
