"""An edition in a folder, and a translator who works on its PO file with Babel, as another program would."""

from pathlib import Path

from babel.messages.pofile import read_po, write_po

from spm.content.loader import read
from spm.pipeline.translating import translate
from spm.pipeline.validation import validate, with_translations_checked

QUESTIONS = """\
- question: Who baked the cake?
  answer: the aunt
  choices: [The aunt, The uncle]
  note: It was 100% spelt.
- question: When did the oven break?
  answer: 1972
  topic: Ovens
- {question: Which herb is in pesto?, answer: Basil, accept: [Sweet basil]}
"""


class Translator:
    def __init__(self, folder: Path, language="sv"):
        self.folder, self.language = folder, language
        self.file = folder / f"translations/{language}.po"

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, "utf-8")
        return self

    def edit(self, name, old, new):
        text = (self.folder / name).read_text("utf-8")
        assert old in text
        return self.write(name, text.replace(old, new))

    def retype(self, old, new):
        return self.edit(self.file, old, new)

    def update(self):
        outcome = translate(read(self.folder), self.folder, self.language)
        assert outcome.findings == (), outcome.findings
        return outcome.details

    def catalogue(self):
        with self.file.open("rb") as source:
            return read_po(source)

    def finish(self, **given):
        """Each text that waits gets a Z before it, unless its translation is given."""
        self.update()
        catalogue = self.catalogue()
        for message in filter(lambda message: message.id, catalogue):
            if message.pluralizable:
                message.string = tuple(f"Z{form} {message.id[1]}" for form in range(catalogue.num_plurals))
            elif message.id in given or message.fuzzy or not message.string:
                message.string = given.get(message.id, f"Z{message.id}")
            message.flags.discard("fuzzy")
        with self.file.open("wb") as target:
            write_po(target, catalogue)
        return self

    def waiting(self):
        return {it.id: it.string for it in self.catalogue() if it.id and (it.fuzzy or not it.string)}

    def outcome(self, **options):
        return validate(self.folder, language=self.language, **options)

    def edition(self):
        outcome = self.outcome()
        assert outcome.ok(), outcome.findings
        return outcome.edition

    def warnings(self):
        """What `spm validate` finds without --language."""
        return with_translations_checked(validate(self.folder), self.folder).findings


def shown(findings):
    """Each finding's severity and code, and the line that it points at."""
    return [
        (it.severity, it.code, Path(it.location.file).read_text("utf-8").split("\n")[it.location.line - 1].strip())
        for it in findings
    ]
