"""The screen as the table of a room: the cards, the dice, the claims, the bosses and the podium."""
