"""Pictures and tables of SpellCast."""
