"""Builds the models in `scholarkg/read/extract/tagging/models`. Run `python -m training --help`."""
