"""A user's changes to what was read, matched by content so that the page stays the single source."""
