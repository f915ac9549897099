"""Describes the faces of the cards, for the screen and for paper."""
