"""Interests, skills and hobbies. `lists` and `sentences` read them, and `names` judges each one."""
