"""The people, organisations and venues that fields name."""
