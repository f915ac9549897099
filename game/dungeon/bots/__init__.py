"""The evaluator and the search behind the dungeon bots, hints and reviews."""
