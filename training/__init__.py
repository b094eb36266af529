"""Builds what the package ships ready-made: the model, the tables of names, and the templates' samples."""
