"""The buttons, labels, panels and dialogs that every screen is built from."""
