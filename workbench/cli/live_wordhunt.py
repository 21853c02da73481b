from workbench.cli.live import wordhunt_app as app  # noqa: F401
