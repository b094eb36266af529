"""What lists of every kind share: lines grouped into entries, which vote on their layout."""
