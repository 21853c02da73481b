"""The widgets of SpellCast."""
