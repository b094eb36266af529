"""A folder that is a lab's site.

`showing` finds its pages and the entries that they list. `people` makes members of entries, and `rosters` of
a page's text; `team` sorts them. `gathering` reads it all, and `telling` decides whether it is a lab's.
"""
