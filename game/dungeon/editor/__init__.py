"""The dungeon editor without its screens: a draft, its changes, its checks and its pack."""
