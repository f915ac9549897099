"""Long trials that look for crashes, leaks and lost work."""
