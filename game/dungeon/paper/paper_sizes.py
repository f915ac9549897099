"""The sizes of paper, in points and in landscape."""

PAPERS = {"a4": (841.89, 595.28), "letter": (792.0, 612.0)}
