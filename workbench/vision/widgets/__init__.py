"""What widgets that take pictures share: getting a file from the page, and marking a board on it."""
