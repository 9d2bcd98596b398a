"""Every message of the package and the page: a folder for each language, a file for each topic."""

from kalooki.words.catalogues import ENGLISH, LANGUAGES, language_named
from kalooki.words.message import Explained, Message, quoted

__all__ = ["ENGLISH", "LANGUAGES", "Explained", "Message", "language_named", "quoted"]
