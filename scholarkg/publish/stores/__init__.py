"""Triple stores that the user runs: replacing a graph in one, and querying one."""
