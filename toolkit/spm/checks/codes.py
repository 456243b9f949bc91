"""Every finding code, with its severity and its meaning.

`ignore` is checked against these, and scripts/write_reference.py writes them into docs/findings.md. A finding's own
hint gives the fix, so a meaning is one short sentence, with any threshold or exception that the message leaves out.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class CodeGroup:
    title: str
    errors: dict[str, str] = field(default_factory=dict)
    warnings: dict[str, str] = field(default_factory=dict)
    advice: dict[str, str] = field(default_factory=dict)


_READING = CodeGroup(
    "Reading the files",
    errors={
        "no-decks": "The folder has no YAML file.",
        "unreadable-file": "A deck or folder cannot be opened.",
        "not-text": "The file is not plain text.",
        "bad-encoding": "The file is damaged, or in an unknown encoding.",
        "control-character": "An invisible character cannot be printed.",
        "merge-conflict": "Git's conflict markers are in the file.",
        "needs-quotes": "Without quotes, YAML would change the text.",
        "split-at-comma": "In brackets, a comma would split one item.",
        "backslash": "In double quotes, a backslash starts a code.",
        "tab": "The line is indented with a tab.",
        "indentation": "The line is indented too much or too little.",
        "missing-space": "A dash or colon has no space after it.",
        "missing-colon": "A key has no colon.",
        "missing-dash": "An entry begins without its dash.",
        "extra-dash": "A dash splits an entry in two.",
        "unclosed-bracket": "A bracket is never closed.",
        "map-needs-bar": "The map does not begin with `map: |`.",
        "yaml-syntax": "The line is not YAML for another reason.",
        "duplicate-key": "A key is given twice.",
        "unknown-key": "No such key belongs here.",
        "missing-key": "A required key is missing or empty.",
        "wrong-shape": "A list, a single value or keys stand where another belongs.",
        "wrong-value": "The key cannot have this value.",
        "wrong-count": "A list has too few or too many items.",
        "out-of-range": "A number is too small or too large.",
        "bad-size": "A paper, card size or layout is unknown or impossible.",
        "unknown-format": "`format` is not 1.",
        "duplicate-name": "Two categories, ingredients or recipes have one name.",
        "duplicate-id": "Two questions have one `id`.",
        "map-sign": "A cell of the map is not one known character.",
        "unknown-edition": "`extends` names no edition.",
        "extends-circle": "Editions extend each other in a circle.",
        "missing-image": "A picture is neither in the edition nor built in.",
        "not-a-picture": "A picture is damaged, or in an unknown format.",
        "outside-edition": "A picture or link leads outside the edition's folder.",
    },
    warnings={
        "not-utf8": "The file was read as Windows-1252.",
        "possible-comment": "What follows a `#` is not printed.",
        "duplicate-question": "A question is given twice, and both are printed.",
        "uneven-map": "The map's rows differ in length.",
        "shadowed-edition": "An edition nearby is used in place of the built-in one of that name.",
        "not-inherited": "`exclude`, `keep` or `replace` names something that is not inherited.",
    },
)
_LIMITS = CodeGroup(
    "Limits",
    errors={
        "file-too-large": "A deck or picture is over 20 MB.",
        "image-too-large": "A picture has over 50 megapixels.",
        "map-too-large": "The map is over 40 cells wide or high.",
        "text-too-long": "A text has over 2,000 characters.",
        "too-many-entries": "An edition or list has over 200,000 entries, or a file over 2,000,000 lines or values.",
        "too-deep": "Lists, keys or editions are nested over 20 deep.",
        "alias-too-large": "A file's aliases (`*name`) expand to over 200,000 values or 20 MB.",
        "too-many-faults": "Reading stopped after 10,000 faults in a file.",
    },
)
_PROOFS = CodeGroup(
    "Proofs that the game can be played",
    errors={
        "answer-not-a-choice": "The answer is not among the choices.",
        "no-questions": "No question is ready.",
        "no-game": "Most parts of a game are missing.",
        "no-categories": "There are no categories, or none for an imported recipe's food or utensil.",
        "no-ingredients": "There are no ingredients.",
        "too-few-recipes": "There are fewer than six recipes.",
        "no-chance-cards": "No chance card has a copy.",
        "no-board": "There is no board.",
        "unknown-category": "An ingredient or square names no existing category.",
        "unknown-ingredient": "A recipe needs a card that does not exist.",
        "not-four-ingredients": "`collect` does not have four items.",
        "repeated-ingredient": "`collect` names an ingredient twice.",
        "no-copies": "A card that a recipe needs has no copies.",
        "not-a-utensil": "A recipe's utensil is in a category of food.",
        "utensil-as-ingredient": "`collect` names a utensil.",
        "reserved-letter": "`squares` gives S, T or M to a category.",
        "unknown-square": "A letter on the map stands for no category.",
        "category-off-board": "A category has no square.",
        "category-out-of-reach": "No pawn can walk to a category and back without crossing start.",
        "not-one-start": "The map has no S, or several.",
        "not-one-terrace": "The map has no T, or several.",
        "start-walled-in": "No square lies beside start.",
        "terrace-off-path": "The cameraman cannot walk from the terrace to the pawns.",
        "arrow-joins-nothing": "An arrow does not join the kitchen to the path.",
        "no-arrows": "No arrow leads out of the kitchen.",
        "kitchen-not-walled": "The kitchen meets the path without an arrow.",
        "no-machine": "No pawn can reach a kitchen machine.",
    },
    advice={"square-out-of-reach": "One of a category's squares is cut off."},
)
_LINTS = CodeGroup(
    "Lints: what a quiz editor would notice",
    warnings={
        "near-repeat": "Two questions have the same answer and much the same words. "
        'One pattern filled in twice is left alone: "Where is Lyon?" and "Where is Nice?"',
        "conflicting-answers": "One question has two answers, unless its choices differ or one answer accepts "
        "or contains the other.",
        "answer-in-question": 'The question holds its own answer. Riddles and "Brie or gouda?" are left alone.',
        "repeated-choice": "A choice is given twice. `CO` beside `Co` is left alone.",
        "answer-in-one-place": "Of ten or more questions with three or more choices, in one file or in all, "
        "80% have the answer in the same place.",
        "answer-is-longest": "Of such questions, 80% have the longest choice as the answer.",
        "dated-wording": 'A question says "currently" or the like outside a quotation, and names no year.',
        "fact-expired": "The day under `expires` has come, also for an inherited question.",
        "field-required": "A question of your own lacks a key that `require` names.",
        "garbled-letters": "A text has been through the wrong encoding, as `Ã¦` for `æ`.",
        "html-entity": "A text holds `&amp;` or the like.",
        "missing-character": "The text font cannot draw a character.",
        "open-markup": "A markup character has no partner, and will be printed.",
        "unknown-topic": "No question has a topic that `deal.topics` names.",
        "uneven-topics": "The six topics of `deal.topics` leave questions over.",
        "ignored-setting": "A setting can have no effect.",
        "unknown-ignore": "`ignore` names no warning.",
    },
    advice={
        "last-choice-passes": "Over a tenth of the questions have two choices, so a miss gives cards away.",
        "no-audience": "A question without `audience` is in `children.yaml`, or in a file where three quarters "
        "are for children.",
        "unused-cards": "You have changed the recipes, and a third of the ingredient cards (18 or more) are "
        "inherited and not needed.",
    },
)
_TRANSLATIONS = CodeGroup(
    "Translations",
    errors={"translation-unreadable": "A PO file has a faulty line, or a message twice."},
    warnings={
        "translation-missing": "A text is not translated. This and the next three are errors under `--language`.",
        "translation-outdated": "The source has changed, or the message is marked fuzzy.",
        "translation-broken": "A `{blank}` or a plural form is wrong, or the text cannot be printed.",
        "translation-clash": "Two cards, or two choices, have come to read the same.",
        "translation-markup": "The source has markup that its translation lacks.",
    },
    advice={
        "translation-new-words": "A newer spm has added or reworded one of its own words.",
        "mixed-languages": "The edition inherits entries in another language.",
    },
)
_TEST_GAMES = CodeGroup(
    "Test games",
    errors={
        "games-stall": "Over 1% of games have no winner after 2,000 turns.",
        "recipe-never-wins": "A recipe never won, where its share was ten wins or more.",
        "length-out-of-reach": "`spm balance` found nothing within 10% of the length asked for.",
    },
    warnings={
        "unfair-recipe": "A recipe wins under 0.75 or over 1.25 times its share, by more than luck explains.",
        "scarce-card": "A card has fewer copies than recipes, and over 8% of those who need it find every copy "
        "in other hands.",
        "questions-repeat": "Over 5% of games ask a question twice. Each pile is judged apart.",
        "game-too-short": "The median game takes under 20 minutes.",
        "game-too-long": "The median game takes over 150 minutes.",
    },
    advice={
        "own-questions-unheard": "You have six or more questions that are not featured, and a game asks under a "
        "third of those that it could.",
        "too-few-games": "Under 25 games were played for each recipe, or under 200 in all.",
    },
)
_PEOPLE = CodeGroup(
    "People's games",
    warnings={"damaged-game": "A saved game cannot be opened. It is left as it is, and is not counted."},
)
_LAYOUT = CodeGroup(
    "Laying out",
    errors={
        "does-not-fit": "A text does not fit, even at the smallest size.",
        "hidden-text": "A style sheet hides a text, as by opacity, clipping or the background's colour.",
        "blank-picture": "A picture is wholly transparent, or draws nothing.",
        "no-font-has-it": "No font on this computer has a character.",
        "template-fault": "One of your templates, style sheets or files of words cannot be used.",
        "file-refused": "A template or picture needs a file that is missing, damaged or outside the edition.",
    },
    warnings={
        "low-resolution": "A picture has under 300 dpi as printed.",
        "no-words": "spm has no printed words in this language, and uses English.",
        "untranslated": "Over 40% of spm's printed words are missing or still in English.",
        "unknown-word": "A file of words has an unknown or repeated key, or a wrong `{blank}`.",
        "style-fault": "A rule in your style sheet has a mistake, or a class that no template has.",
        "unused-template": "Nothing uses a file in `templates/`.",
    },
    advice={
        "sparse-cards": "Children's questions are too long to go six to a card.",
        "method-in-cookbook": "A recipe is too long for its card, so print `cookbook.pdf` too.",
        "starter-samples": "Samples from `spm init` would be printed. Other words or your own picture make an "
        "entry yours, but a stand-in photo, note, story or dedication counts until it is replaced.",
    },
)
_PREFLIGHT = CodeGroup(
    "Preflight: reading the finished files back",
    errors={
        "outside-safe-area": "Text, other than in a photo, is too close to the cut: 3 mm at home.",
        "font-not-embedded": "A PDF names a font that is not in it.",
        "wrong-size": "A page, card or image has the wrong size for its target.",
        "not-cmyk": "A press file has colours that are not CMYK.",
        "transparency": "A press file has transparency.",
        "too-much-ink": "A press file exceeds the target's ink limit.",
        "not-pdf-x": "A press file is not valid PDF/X-1a:2003.",
        "not-rgb": "An image for a card service is not plain RGB.",
    },
)
_IMPORT = CodeGroup(
    "Importing",
    errors={
        "import-unsupported": "This kind of file is not read.",
        "import-damaged": "The file is damaged, or not in the encoding named.",
        "import-too-large": "The file is past a limit.",
        "import-unclear": "The file can be read in several ways, or a table in none.",
        "import-empty": "No question or playable recipe was found.",
        "sync-removes-most": "`--sync` would remove or replace over half of the deck.",
    },
    warnings={
        "not-imported": "An entry was left out.",
        "sheet-not-imported": "A sheet is hidden, or holds no questions.",
        "imported-in-part": "An entry lost a part, or differs from the deck's.",
        "imported-repeat": "An entry is already in the file or the edition.",
        "import-guess": "Something could have been read otherwise, or looks left over.",
        "import-encoding": "The text is not UTF-8, or has garbled letters.",
    },
    advice={
        "import-tidied": "Labels, numbers, points, escapes or HTML were taken out of texts.",
        "import-unsure": "Something was imported that may be a leftover, or no quiz at all.",
        "import-irregular": "A question has more or fewer choices than nearly all others in its file.",
        "import-terms": "A list of terms was read with each term as the question, and could be read the other way.",
    },
)

GROUPS = (_READING, _LIMITS, _PROOFS, _LINTS, _TRANSLATIONS, _TEST_GAMES, _PEOPLE, _LAYOUT, _PREFLIGHT, _IMPORT)
ERRORS = tuple(code for group in GROUPS for code in group.errors)
WARNINGS = tuple(code for group in GROUPS for code in group.warnings)
ADVICE = tuple(code for group in GROUPS for code in group.advice)
SEVERITIES = dict.fromkeys(ERRORS, "error") | dict.fromkeys(WARNINGS, "warning") | dict.fromkeys(ADVICE, "advice")
