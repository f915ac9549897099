"""The figures by which the evaluator judges a party."""
