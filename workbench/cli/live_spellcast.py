from workbench.cli.live import spellcast_app as app  # noqa: F401
