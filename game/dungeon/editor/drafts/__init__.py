"""The editor's drafts: changing, checking and storing them. None of this needs a display."""
