"""What follows from the rules, such as odds and forecasts. The engine needs none of it."""
