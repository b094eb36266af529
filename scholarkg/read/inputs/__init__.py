"""From the names of inputs to readings: finding them, telling their formats, and gathering them by person."""
