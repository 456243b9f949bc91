"""What a translator is told about each text: where it is printed, and how much room there is."""

from spm.model import CallError, Edition, Question, Recipe
from spm.model.phrasing import quoted
from spm.printing.paper import sizes
from spm.translation.texts import WORDS, Text

# Where a kind of text is printed, the deck whose size bears on it, and how many characters suit a poker card.
_PLACES = {
    "title": ("The game's title, on the board, the rulebook, the boxes and the cards' backs", "", 30),
    "subtitle": ("The line under the title, on the board, the rulebook and the box", "", 60),
    "dedication": ("The dedication, in the rulebook", "", 300),
    "credits": ("The credits, in the rulebook", "", 400),
    "mark": ("The mark in the corner of a question card", "", 4),
    "topic": ("A topic, beside the die on question cards that are dealt by topic", "", 20),
    "category": ("A pile's name, on the board and on its cards", "", 18),
    "ingredient": ("An ingredient's name, on its cards and in every recipe that uses it", "", 24),
    "pawn": ("The name on a pawn", "", 14),
    "cameraman": ("The cameraman's name, on the piece and inside sentences", "", 20),
    "chance title": ("The heading of a chance card", "chance", 24),
    "chance": ("The text of a chance card", "chance", 220),
    "recipe": ("A recipe's name, at the top of its card", "", 36),
    "serves": ('What follows "Serves" on a recipe card', "", 16),
    "time": ("How long a recipe takes, on its card", "", 16),
    "story": ("The story of {owner}, in the cookbook", "", 600),
    "amount": ("An amount, beside an ingredient on a recipe card", "", 12),
    "also": ("A further ingredient, in the running list on a recipe card", "", 30),
    "method": ("The method of {owner}, on its card, or in the cookbook if it is longer", "recipes", 400),
    "question": ("A question, on the front of a card", "questions", 110),
    "answer": ("The answer to {owner}, on the back of its card", "questions", 40),
    "choices": ("A choice for {owner}, on the front of its card", "questions", 20),
    "accept": ("Another right answer to {owner}, on the back of its card", "questions", 30),
    "note": ("A note under the answer to {owner}", "questions", 80),
}
_WORD_PLACES = {
    "cards": "the cards",
    "decks": "the backs, the boxes and the board",
    "count": "the rulebook",
    "children": "the children's cards and the rulebook",
    "board": "the board",
    "pieces": "the sheet of pawns",
    "boxes": "the boxes",
    "proof": "the proof of the questions",
    "calibration": "the printer's test sheet",
    "rules": "the rulebook",
    "cookbook": "the cookbook",
    "release": "the rulebook and the box",
    "errata": "the errata slip",
}
_POKER_AREA = 63.5 * 88.9
_GROWTH = 1.3
"""How much longer than the source one of spm's words may be."""


class TranslatorNotes:
    def __init__(self, edition: Edition) -> None:
        self._shares = {"": 1.0}
        try:
            settings = sizes.resolved(edition, edition.printing)
        except CallError:
            return
        for deck in ("questions", "recipes", "chance"):
            size = sizes.card_of(settings, deck).size
            self._shares[deck] = min(size.width * size.height / _POKER_AREA, 1.5)

    def room(self, text: Text) -> int:
        """In characters. More may fit, in smaller type or with fewer questions to a card; only the layout can say."""
        if text.is_word:
            return max(round(len(text.plural or text.source) * _GROWTH), 12)
        _, deck, room = _PLACES[_role(text)]
        steps = len(text.entry.steps) if isinstance(text.entry, Recipe) and text.kind == "method" else 0
        alone = 2 if isinstance(text.entry, Question) and text.entry.has_own_card and deck else 1
        return max(round(room * self._shares.get(deck, 1) * alone / max(steps, 1)), len(text.source))

    def note(self, text: Text) -> str:
        said = [_word_place(text) if text.is_word else _PLACES[_role(text)][0].format(owner=quoted(text.owner, 120))]
        said.append(f"Room for about {self.room(text)} characters")
        if isinstance(question := text.entry, Question) and text.kind == "question":
            said.insert(1, f"Its answer is {quoted(question.answer)}")
        elif isinstance(question, Question) and _role(text) == "choices" and _is_right(text, question):
            said.insert(1, "It is the right one, and is printed on the back too")
        if text.has_blanks:
            said.append("Leave what is in {braces} as it is")
        elif text.entry.markup and not text.is_word and any(mark in text.source for mark in "*~^`"):
            said.append("Keep the markup, as in *italic*, **bold**, H~2~O and 10^3^")
        return " ".join(f"{sentence}." for sentence in said)


def _role(text: Text) -> str:
    return text.field.partition(".")[0] if text.kind == "answer" else text.kind


def _is_right(text: Text, question: Question) -> bool:
    return Question("", "", (text.source,), markup=question.markup).offers(question.answer)


def _word_place(text: Text) -> str:
    keys = text.kind.removeprefix(WORDS).split(".")
    if keys == ["named", "articles"]:
        return "Not printed: the first words of a name that lose their capital inside a sentence. Write - if none do"
    where = _WORD_PLACES.get(keys[keys[0] == "named"], "the edition's own templates")
    return f"spm's own words, for {where}"
