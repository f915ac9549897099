"""A dungeon on paper: its pages, and the PDF of them."""
