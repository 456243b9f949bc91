"""The warnings that a quiz editor would give. None is about inherited entries alone."""

from collections.abc import Iterator

from spm.checks.characters import Lacking, letters_are_sound, markup_is_closed
from spm.checks.choices import choices_differ, right_choice_is_hidden
from spm.checks.duplicates import answers_agree, questions_differ
from spm.checks.facts import required_keys_are_given
from spm.checks.ignoring import ignored_codes_exist, without_ignored
from spm.checks.lexicon import Lexicon
from spm.checks.wording import answers_are_not_given_away, wording_is_not_dated
from spm.model import Edition, Finding


def lints(edition: Edition, lacking: Lacking, lexicon: Lexicon) -> Iterator[Finding]:
    """`lacking` says which of some characters the fonts cannot draw."""
    questions = [question.without_markup() for question in edition.questions]
    own = [question for question in questions if not question.origin.inherited]
    findings = [
        *questions_differ(questions, lexicon),
        *answers_agree(questions, lexicon),
        *answers_are_not_given_away(own, lexicon),
        *wording_is_not_dated(own, lexicon),
        *choices_differ([question for question in edition.questions if not question.origin.inherited]),
        *right_choice_is_hidden(own),
        *letters_are_sound(edition, lacking),
        *markup_is_closed(edition),
        *required_keys_are_given(edition),
        *ignored_codes_exist(edition),
    ]
    yield from without_ignored(edition, findings)
