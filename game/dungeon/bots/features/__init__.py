"""The features: numbers that describe a party, which the evaluator weighs and adds up."""
