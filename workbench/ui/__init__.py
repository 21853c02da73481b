"""What all games show themselves with: SVG, tables, plots, widgets, and steppers."""
