"""Trains the model that marks pages."""
