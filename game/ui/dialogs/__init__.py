"""Dialogs, which lie over a scene and wait for an answer."""
