"""Makes files that ship: weights, puzzles, sounds, translations and the README's animation."""
