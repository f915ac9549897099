"""What the rules of every game share: the engine's protocol, players, set-ups and medals."""
