"""Where shipped and user files are, and how they are read and saved."""

from workbench.storage.document import Document, take_damage_reports
from workbench.storage.files import StrPath, as_path, read_text, write_atomically
from workbench.storage.folders import bundled, cache_folder, user_folder

__all__ = [
    "Document",
    "StrPath",
    "as_path",
    "bundled",
    "cache_folder",
    "read_text",
    "take_damage_reports",
    "user_folder",
    "write_atomically",
]
