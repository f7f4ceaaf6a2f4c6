"""SVG markup for the two pictures. It has no script, style sheet or outside reference."""
