"""The sheet, described once as paths and texts for any painter."""
