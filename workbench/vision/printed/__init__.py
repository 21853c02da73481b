"""Reading any letter grid as print, with no knowledge of its game: letters first, then their lattice."""
