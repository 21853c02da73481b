"""Pictures of SpellCast."""
