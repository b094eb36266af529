"""A document cut into sections, and each section offered to the readers of its kinds."""
