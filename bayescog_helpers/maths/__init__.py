"""Bayes' rule and the conjugate families. It needs only NumPy and SciPy."""
