"""Jobs, degrees and advisors. `reader` reads their lists."""
