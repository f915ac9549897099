"""The limits on the size of what is read: a pack, a zip, a save or any other stored file."""

MOST_BYTES = 4 * 2**20  # for a file, and for what is read from a zip once it is unzipped
MOST_CHARACTERS = 2000  # in one text
MOST_DIGITS = 40  # in a whole number
MOST_NESTING = 32
MOST_ENTRIES = 50_000  # in one list or mapping
MOST_NODES = 200_000  # for a file with aliases; MOST_BYTES is enough to limit any other
MOST_FILES = 1000  # of YAML, in a zip
