"""Pictures described as paths and texts, for any painter: knows no game and no screen."""
