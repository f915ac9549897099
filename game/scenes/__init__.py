"""The screens. They show positions and send moves, and work out no rules."""
