"""Where an edition's games are kept."""

from pathlib import Path

from spm.files import CONTENT, confined


def games_folder(edition: Path) -> Path:
    """Those of a built-in edition are in the user's data folder."""
    folder = edition if edition.is_dir() else edition.parent
    if confined(edition, [CONTENT]):
        from platformdirs import user_data_path

        return user_data_path("spm", appauthor=False) / "games" / folder.name
    return folder / "games"
