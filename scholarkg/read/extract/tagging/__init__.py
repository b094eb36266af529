"""Trained taggers that find the fields of entries and sentences. `training/` builds their models."""
