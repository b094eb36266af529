"""Teaching, service and supervision, which pages mix. `reader` sorts their lines."""
