"""Controls joined to a drawing function."""
