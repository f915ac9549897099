"""Paper Dungeons' sheet, cards and rules, described once as paths and texts for any painter."""
