"""A folder that is a lab's site.

`showing` finds its pages and the entries that they list, `people` makes members of entries,
`gathering` reads it all, and `telling` decides whether the site is a lab's at all.
"""
