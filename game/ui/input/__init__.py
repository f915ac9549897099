"""Turns mouse, wheel and key events into actions on the canvas."""
