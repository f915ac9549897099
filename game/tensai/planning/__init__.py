"""Planning: tips of every side are tried on the table without being played."""
