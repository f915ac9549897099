"""The dice cabinet, where a set of dice is earned, tried and chosen."""
