"""Filling templates, in Jinja2's sandbox."""

import traceback
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from pathlib import Path
from types import CodeType
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, Template, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from spm.files import TEMPLATES
from spm.printing.paper.checksum import digest
from spm.printing.paper.face import Face, with_texts
from spm.printing.paper.inline import for_a_template, with_elements, without_marks
from spm.printing.paper.question_card import MEASURES
from spm.printing.theme import colours
from spm.printing.theme.limits import Limits
from spm.printing.theme.own_files import own_folders
from spm.printing.theme.picture_filters import Examine, PhotoTest, framed
from spm.printing.theme.sandbox import Meter, MeteredEnvironment, TooMuchWorkError, TreeChange
from spm.printing.theme.spacing import spaced, with_spaces_kept
from spm.printing.theme.theme import Theme
from spm.printing.theme.typefaces import TYPEFACES
from spm.printing.theme.words import TemplateFaultError, fill, words_of

_PHOTO_TEST_STEPS = 100
_TYPEFACES = [{"name": n, "family": t.family, "weight": t.weight, "style": t.style} for n, t in TYPEFACES.items()]
_FILTERS: dict[str, Callable[..., Any]] = {
    "mix": colours.mix,
    "readable": colours.readable,
    "fill": fill,
    "framed": framed,
}
_OPTIONS: dict[str, Any] = {
    "autoescape": lambda name: not (name or "").endswith(".css"),
    "undefined": StrictUndefined,
    "trim_blocks": True,
    "lstrip_blocks": True,
    "auto_reload": False,
}
_COMPILED_AHEAD = (
    *("page.css", "cards/style.css", "cards/parts.html", "cards/question-front.html", "cards/question-back.html"),
    *("frames/parts.svg", "frames/shapes.svg", "frames/question-front.svg", "frames/question-back.svg"),
    *("boxes/box.html", "boxes/*", "board/*", "rules/*", "pieces/*", "frames/*", "cards/*"),
)
"""From what every build needs to what only a whole game does."""


Keep = Callable[[str, Callable[[], CodeType]], CodeType]
"""Gives the code of this name from a store, or else makes it and stores it."""
_COMPILED: dict[str, CodeType] = {}


class _Loader(BaseLoader):
    """Compiles each built-in template once for a process, or with `keep`, once for all."""

    def __init__(self, find: Callable[[str], tuple[Path, bytes] | None], keep: Keep | None = None) -> None:
        self._find, self._keep = find, keep

    def load(self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None) -> Template:
        if not (found := self._find(name)):
            raise TemplateNotFound(name)
        file, content = found

        def compiled() -> CodeType:
            return environment.compile(content.decode("utf-8-sig"), name, str(file))

        if file.is_relative_to(TEMPLATES):
            key = digest(type(environment).__name__, name, str(file), content)
            code = _COMPILED[key] = _COMPILED.get(key) or (self._keep(key, compiled) if self._keep else compiled())
        else:
            code = compiled()
        return environment.template_class.from_code(environment, code, globals or {})


def _built_in_environment(loader: BaseLoader) -> ImmutableSandboxedEnvironment:
    # Folding constants takes longer than it saves, since most templates are filled once.
    environment = ImmutableSandboxedEnvironment(loader=loader, optimized=False, **_OPTIONS)
    environment.filters.update(_FILTERS)
    return environment


def compile_ahead() -> Iterator[None]:
    """Compile a template at each step, in a process that is waiting for work."""
    loader = _Loader(lambda name: (TEMPLATES / name, (TEMPLATES / name).read_bytes()))
    environment = _built_in_environment(loader)
    environment.tests["photo"] = lambda address: False  # Compiling asks only that the test exists.
    for file in (file for pattern in _COMPILED_AHEAD for file in TEMPLATES.glob(pattern)):
        yield
        environment.get_template(file.relative_to(TEMPLATES).as_posix())


class RunawayError(TemplateFaultError):
    """A template has passed a limit on its work."""


class Templates:
    """The templates of a theme. `drawn` holds the pictures that they have made with `svg(…)`, by address.

    Where the edition has templates, the work of all is counted, since its own can call ours with any values.
    `rewrite` may change each of its own before it is compiled, and `examine` may stand in for decoding a photo.
    """

    def __init__(
        self,
        theme: Theme,
        *,
        rewrite: TreeChange | None = None,
        examine: Examine | None = None,
        keep: Keep | None = None,
    ) -> None:
        self.drawn: dict[str, bytes] = {}
        self._theme = theme
        self._pictures: dict[str, tuple[str, int]] = {}
        self._shown: set[str] = set()
        self._files: set[str] = set()
        self._stopped: dict[str, RunawayError] = {}
        self._meter = Meter()
        self._photos = PhotoTest(theme, examine)
        loader = _Loader(self._source, keep)
        self._jinja: ImmutableSandboxedEnvironment
        if own_folders(theme):
            self._jinja = MeteredEnvironment(self._meter, _FILTERS, rewrite, loader=loader, **_OPTIONS)
        else:
            self._jinja = _built_in_environment(loader)
        self._jinja.tests["photo"] = self._is_photo
        self._jinja.globals.update(
            title=theme.title,
            language=theme.language,
            ink_saver=theme.ink_saver,
            ink=colours.INK,
            paper=colours.WHITE if theme.ink_saver else colours.PAPER,
            words=words_of(theme),
            colours={deck: getattr(theme.colours, deck, "") or own for deck, own in colours.DECK_COLOURS.items()},
            svg=self._svg,
            question_card=MEASURES._asdict(),
        )

    def face(self, face: Face) -> str:
        """The HTML inside a face."""
        context = with_texts(face.context, lambda text: for_a_template(with_spaces_kept(text)))
        return spaced(with_elements(self.render(face.template, {**face.measures, **context})))

    def style_sheet(self, name: str, face: Face) -> str:
        return self.render(name, {**face.measures, "flows": face.flows, "typefaces": _TYPEFACES})

    def render(self, name: str, context: Mapping[str, Any]) -> str:
        if not isinstance(self._jinja, MeteredEnvironment):
            return self._filled(name, context)
        if name in self._stopped:
            # The other faces need not each run to the limit.
            raise self._stopped[name].with_traceback(None)
        limits = Limits.of(name, context)
        self._meter.start(limits.steps)
        self._shown.clear()
        output = self._filled(name, context)
        if excess := limits.excess(name, output, (self.drawn[address] for address in self._shown)):
            file, line = self._blamed(name, [place for place, _ in reversed(self._meter.written.most_common())])
            cause = f"the template makes too much to lay out: {excess}"
            raise self._stop(name, file, line, cause, "Make it repeat less.")
        return output

    def path(self, name: str) -> str:
        return str(next(iter(self._theme.find_all(name)), name))

    def _filled(self, name: str, context: Mapping[str, Any]) -> str:
        try:
            return self._jinja.get_template(name).render(context)
        except TemplateSyntaxError as fault:
            raise TemplateFaultError(fault.filename or name, fault.lineno, f"{name}: {fault.message}") from None
        except Exception as fault:
            # A template is a small program, and can fail in any way. Jinja2 puts its lines into the traceback.
            frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(fault.__traceback__)]
            file, line = self._blamed(name, [frame for frame in frames if frame[0] in self._files])
            if isinstance(fault, TooMuchWorkError):
                cause = "the template takes too much work to fill, and was stopped here"
                hint = "Make its loops shorter, and the texts, lists and numbers that it builds smaller."
                raise self._stop(name, file, line, cause, hint) from None
            if isinstance(fault, RecursionError):
                cause = "the template calls or includes itself without end, or is nested too deeply"
                raise self._stop(name, file, line, cause, "Give it a case that ends.") from None
            cause = f'there is no template "{fault}"' if isinstance(fault, TemplateNotFound) else str(fault)
            raise TemplateFaultError(file, line, f"the template cannot be filled: {cause}") from None

    def _blamed(self, name: str, places: list[tuple[str, int]]) -> tuple[str, int]:
        """The last of the places that is in one of the editor's files, or else the last of all."""
        own = [place for place in places if not Path(place[0]).is_relative_to(TEMPLATES)]
        return (own or places or [(self.path(name), 1)])[-1]

    def _stop(self, name: str, file: str, line: int, cause: str, hint: str) -> RunawayError:
        self._stopped[name] = RunawayError(file, line, cause, hint)
        return self._stopped[name]

    def _source(self, name: str) -> tuple[Path, bytes] | None:
        found = [] if ".." in name or name.startswith(("/", "\\")) or ":" in name else self._theme.find_all(name)
        if not found:
            return None
        self._files.add(str(found[0]))
        return found[0], self._theme.read(found[0])

    def _is_photo(self, address: object) -> bool:
        if isinstance(self._jinja, MeteredEnvironment):
            self._meter.read(_PHOTO_TEST_STEPS, address)
        return self._photos.is_photo(address)

    def _svg(self, name: str, /, **values: Any) -> str:
        """Fill an SVG template, and give the picture's address."""
        call = f"{name}{values}"
        if call in self._pictures:
            # It costs the same each time, so that no face passes or fails by which came before it.
            self._meter.spend(self._pictures[call][1])
        else:
            before = self._meter.left
            picture = without_marks(self._jinja.get_template(name).render(values)).strip().encode()
            self._pictures[call] = f"{digest(picture)}.svg", before - self._meter.left
            self.drawn[self._pictures[call][0]] = picture
        address = self._pictures[call][0]
        self._shown.add(address)
        return address
