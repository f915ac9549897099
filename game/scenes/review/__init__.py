"""Looking back at a game: the replay, the review and the coach's dialogs."""
