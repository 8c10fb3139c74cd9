"""People's names, as they are typed."""

import unicodedata


def folded(name: str) -> str:
    """The same for one name in any letter case, spacing or character width."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
