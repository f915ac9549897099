"""What finished games leave behind: summaries, statistics, medals and the campaign."""
