"""The guided games that teach the rules."""
