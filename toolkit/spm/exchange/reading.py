"""From a file to its questions or its recipes: by its specification if it has one, and else by guessing."""

from contextlib import suppress
from pathlib import Path

from spm.content.limits import FILE_BYTES
from spm.content.loader import collection_paused
from spm.exchange.containers import delimited
from spm.exchange.containers.grid import Grid
from spm.exchange.containers.lines import StyledText
from spm.exchange.containers.opening import contents_of
from spm.exchange.formats.reader import read_specified
from spm.exchange.limits import UnreadableError
from spm.exchange.options import LayoutOverrides, Options
from spm.exchange.recipes.reader import RecipeFile, read_recipes
from spm.exchange.recipes.thresholds import AMOUNTS
from spm.exchange.result import ImportResult
from spm.exchange.shuffle import answers_come_first, with_mixed_choices
from spm.model import CallError, error, fold, has_errors
from spm.model.phrasing import quoted


def read_file(path: Path, options: Options) -> ImportResult | RecipeFile:
    """Whoever names columns, a sheet or a layout means questions."""
    data, name, overrides = _bytes_of(path), str(path), options.overrides
    kind = options.kind or ("questions" if overrides.names_a_table or overrides.layout else None)
    recipes = (
        None
        if kind == "questions"
        else read_recipes(data, name, options.encoding, forced=kind == "recipes", literal=options.literal)
    )
    if recipes and (recipes.announced or kind):
        return recipes
    result = read(data, name, options) if kind != "recipes" else ImportResult(name)
    try:
        if kind == "recipes":
            hint = 'A recipe needs a list of ingredients, best under the heading "Ingredients".'
            raise UnreadableError(error("import-empty", result.at(1), "no recipe was found", hint, case="no-recipe"))
        if recipes:
            from spm.exchange.guessing.score import prefers_recipes

            return recipes if prefers_recipes(recipes.explained, recipes.resolved, result) else result
        if not kind and not result.questions and result.findings[0].facts.get("case") in ("no-quiz", "nothing"):
            _refuse_as_recipe(data, result, options)
    except UnreadableError as refusal:
        _refuse(result, refusal)
    return result


def _refuse_as_recipe(data: bytes, result: ImportResult, options: Options) -> None:
    """A file that is no quiz and lists amounts gets no advice about quizzes."""
    found = read_recipes(data, result.file, options.encoding, forced=True)
    if found and any(sum(bool(line.amount) for line in it.ingredients) >= AMOUNTS for it in found.recipes):
        message = "the file lists amounts, but it is not clear that it holds recipes"
        hint = 'Put "Ingredients" and "Method" above those parts. To import it as it is, add --as recipes.'
        raise UnreadableError(error("import-empty", result.at(1), message, hint, case="no-recipe"))


def read(data: bytes, name: str, options: Options) -> ImportResult:
    """Every entry is among the result's questions or its findings. Where there is an error, no question is."""
    result = ImportResult(name, options.language, literal=options.literal)
    try:
        with collection_paused():
            _gather(data, result, options)
    except UnreadableError as refusal:
        _refuse(result, refusal)
    if not result.questions and not has_errors(result.findings):
        hint = 'Each question needs its answer, as in a column "Answer" or a line "Answer: Almond".'
        result.findings.append(error("import-empty", result.at(1), "no question was found", hint, case="nothing"))
    if has_errors(result.findings):
        result.questions = []
    elif not result.verbatim and answers_come_first(result.questions):
        result.questions = [with_mixed_choices(question) for question in result.questions]
    return result


def grids_in(path: Path, options: Options) -> list[Grid]:
    """The cells of a spreadsheet, also where no question can be read from them. Any other file has none."""
    from spm.exchange.guessing import files

    data, result = _bytes_of(path), ImportResult(str(path), options.language)
    with suppress(UnreadableError):
        contents = contents_of(data, result, options.encoding)
        if isinstance(contents, list):
            return [delimited.unwrapped(grid) for grid in contents if grid.rows]
        if isinstance(contents, str) and read(data, str(path), options).format == "csv":
            return [files.likeliest_grid(contents, result, options.overrides)]
    return []


def _bytes_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(FILE_BYTES + 1)


def _refuse(result: ImportResult, refusal: UnreadableError) -> None:
    result.findings, result.questions, result.left_out, result.skipped = [refusal.finding], [], [], 0


def _gather(data: bytes, result: ImportResult, options: Options) -> None:
    overrides, contents = options.overrides, contents_of(data, result, options.encoding)
    if isinstance(contents, list) or overrides.sheets:
        contents = _wanted(contents if isinstance(contents, list) else [], result, overrides)
    as_table = bool(overrides.columns or overrides.per_sheet or overrides.layout) or overrides.header is not None
    if (left := read_specified(contents, result, as_table)) is not None:
        contents = left
    if contents == []:
        return
    # Its patterns take a tenth of a second to compile, which a format with a specification is spared.
    from spm.exchange.guessing import files

    if isinstance(contents, list):
        files.read_sheets(contents, result, overrides)
    elif isinstance(contents, StyledText):
        files.read_document(contents, result, overrides)
    elif isinstance(contents, str):
        files.read_text(contents, result, overrides)


def _wanted(grids: list[Grid], result: ImportResult, overrides: LayoutOverrides) -> list[Grid]:
    names = {fold(grid.name) for grid in grids}
    if unknown := next((name for name in (*overrides.sheets, *overrides.per_sheet) if fold(name) not in names), None):
        listed = ", ".join(quoted(grid.name) for grid in grids if grid.name)
        hint = f"The sheets are {listed}." if listed else "Leave out --sheet."
        raise CallError(f'there is no sheet "{unknown}"', hint)
    if overrides.sheets:
        return [grid for grid in grids if fold(grid.name) in map(fold, overrides.sheets)]
    hidden = [grid for grid in grids if grid.hidden and overrides.of_sheet(grid.name) is overrides]
    for grid in hidden:
        if grid.rows:
            result.pass_over(grid.name, "is hidden", "hidden")
    return [grid for grid in grids if not any(grid is other for other in hidden)]
