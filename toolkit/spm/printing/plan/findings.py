"""All that is wrong with how a plan would print. A build and the preview both ask here."""

from collections.abc import Iterator, Sequence

from spm.model import Edition, Finding, warning
from spm.printing.faces.cards import PrintedCard, faces_of
from spm.printing.faces.documents import Document
from spm.printing.plan.fit_findings import card_findings, document_findings, once_each, sparse_cards
from spm.printing.plan.picture_findings import picture_findings, pictures_of
from spm.printing.render.renderer import Renderer
from spm.printing.render.theme_findings import theme_findings
from spm.printing.theme.theme import Theme
from spm.printing.theme.words import word_files, word_names


def layout_findings(
    cards: Sequence[PrintedCard], documents: Sequence[Document], renderer: Renderer, edition: Edition
) -> list[Finding]:
    """Lays out those of their faces that are not laid out yet."""
    faces = [*faces_of(cards), *(face for document in documents for face in document.faces)]
    renderer.draw(faces)
    found = [*card_findings(cards, renderer, edition), *sparse_cards(cards)]
    for document in documents:
        for face in document.faces:
            found += document_findings(document.part, face, renderer, edition)
    return once_each([*found, *picture_findings(edition, (renderer[face] for face in faces))])


def template_findings(edition: Edition, theme: Theme) -> Iterator[Finding]:
    """What needs no layout."""
    pictures = [picture.path for picture, _ in pictures_of(edition)]
    yield from theme_findings(theme, pictures, lone_deck=edition.lone_deck)
    if not (word_files(theme) or theme.translation):
        yield warning(
            "no-words",
            edition.where("language"),
            f'spm has no words in the language "{edition.language}", so the backs and the rulebook are in English',
            f"Copy the built-in templates/words/en.yaml to templates/{word_names(theme)[0]} in the "
            f'edition\'s folder, and translate it. Or use "spm translate --language {edition.language}".',
            language=edition.language,
        )
