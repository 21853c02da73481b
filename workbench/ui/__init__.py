"""What all games show themselves with: SVG, tables, plots, widgets, steppers and command output."""
