"""Finding organisations in the Research Organization Registry."""
