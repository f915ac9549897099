"""Medals in words."""

from game.dungeon.campaign.medals import next_up

__all__ = ["next_up"]
