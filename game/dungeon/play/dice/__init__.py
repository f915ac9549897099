"""Throws or enters each round's dice."""
