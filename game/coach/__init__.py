"""What the games' coaches share: hints, reviews and the grading of a battle."""
