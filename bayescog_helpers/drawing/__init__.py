"""The course's look: marks, style, tables and wording."""
