"""Every message of the package and the page: a folder for each language, a file for each topic."""

from kalooki.words.catalogues import ENGLISH, LANGUAGES, language_named
from kalooki.words.message import KalookiError, Message, quoted

__all__ = ["ENGLISH", "LANGUAGES", "KalookiError", "Message", "language_named", "quoted"]
