"""A class's answers: reading their files, and uploading them."""
