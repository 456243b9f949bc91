"""Sorting the lines of one recipe into the story, the ingredients and the steps."""

from spm.exchange.recipes.amounts import ingredient_in, is_group, is_measured, names_food
from spm.exchange.recipes.lines import PEOPLE, SECTIONS, RecipeLine
from spm.exchange.recipes.raw import RawRecipe, under_heading
from spm.exchange.recipes.thresholds import AMOUNTS, FOODS, FULL_LINE, ITEM_WORDS, LABEL_WORDS, SUBHEADING
from spm.model.phrasing import quoted


def list_starts(lines: list[RecipeLine]) -> list[int]:
    """Where ingredients begin: at their heading, or at a run of short lines with amounts that has none."""
    starts, section, at = [], "", 0
    while at < len(lines):
        line, end = lines[at], at + 1
        if line.role in SECTIONS:
            section = line.role
            starts += [at] * (section == "ingredients")
        elif section != "ingredients" and _is_item(line):
            while end < len(lines) and (_is_item(lines[end]) or lines[end].indented > lines[end].is_listed):
                end += 1
            run = lines[at:end]
            first = next((index for index, it in enumerate(run) if it.bullet or it.has_amount), 0)
            amounts, foods = sum(it.has_amount for it in run), sum(names_food(it.text) for it in run)
            if (len(run) > FOODS and min(amounts, foods) >= FOODS) or are_amounts(run):
                while first > 1 and not run[first].after_gap and not run[first].bullet and run[first - 1].is_food:
                    first -= 1
                starts.append(at + first)
        elif section == "ingredients" and line.is_prose and not line.bullet and lines[at - 1].role != "ingredients":
            section = "" if line.after_gap and not line.asks else section
        at = end
    return starts


def are_amounts(lines: list[RecipeLine]) -> bool:
    """In a language whose foods are not known, numbers that do not count the lines are enough."""
    numbers = [line.text.split()[0] for line in lines if line.has_amount and line.text[0].isdigit()]
    return len(numbers) >= AMOUNTS and numbers != sorted(set(numbers), key=lambda number: (len(number), number))


def _is_item(line: RecipeLine) -> bool:
    return bool(line.text) and not (line.role or line.level or line.numbered) and (line.bullet or not line.is_prose)


def is_sentence(line: RecipeLine) -> bool:
    return line.is_prose and not line.bullet


def _first_lead_in(lines: list[RecipeLine]) -> int | None:
    """Where the steps begin, if they introduce the ingredients."""
    above_lists = (at for at, after in enumerate(lines[1:]) if after.bullet or after.has_amount)
    plain = (at for at in above_lists if not (lines[at].role or lines[at].level or lines[at].bullet))
    colons = [at for at in plain if lines[at].text.endswith(":")]
    return colons[0] if any(lines[at].leads_in for at in colons) else None


class RecipeSections:
    """Takes the lines under one title in turn, and adds them to the recipe."""

    def __init__(self, recipe: RawRecipe, lines: list[RecipeLine]) -> None:
        self.recipe, self.lines = recipe, lines
        self.lists = set(list_starts(lines))
        self.last_method = max((at for at, line in enumerate(lines) if line.role == "method"), default=-1)
        self.has_headings = any(line.role == "ingredients" for line in lines)
        # Under front matter that has the ingredients and no steps, the text is the method.
        is_method = recipe.ingredients and not recipe.steps and self.last_method < 0
        self.section, self.heading = "method" if is_method else "", ""
        self.first_lead_in = None if self.has_headings else _first_lead_in(lines)
        self.items: list[tuple[str, str]] = []
        self.story = [recipe.story]
        self.notes: list[str] = []
        self.times: list[str] = []
        self.in_listed_step = self.in_late_list = False

    def read(self) -> RawRecipe:
        recipe = self.recipe
        for at, line in enumerate(self.lines):
            recipe.photos += line.pictures
            if line.text and not self._take_fact(line):
                self._take(at, line)
        if self.section == "method":
            recipe.steps += under_heading(self.heading, [])
        has_parts = len({group for _, group in self.items}) > 1
        recipe.ingredients += [ingredient_in(text, group if has_parts else "") for text, group in self.items]
        recipe.steps += self.notes
        recipe.story = " ".join(filter(None, self.story))
        recipe.time = recipe.time or ", ".join(self.times)
        return recipe

    def _take_fact(self, line: RecipeLine) -> bool:
        if line.role == "part_time" and self.section != "method":
            self.times.append(line.value)
        elif line.role == "serves" and not self.recipe.serves:
            self.recipe.serves = line.value
        elif line.role == "time" and not self.recipe.time:
            self.recipe.time = line.value
        else:
            return False
        return True

    def _take(self, at: int, line: RecipeLine) -> None:
        if line.role in SECTIONS:
            people = PEOPLE.search(line.value)
            self.recipe.serves = self.recipe.serves or (people[1] if people else "")
            self.section, self.heading = line.role, "" if people else line.value
            self.heading = line.text if line.role in ("notes", "equipment") else self.heading
            return
        if at == self.first_lead_in:
            self.section, self.heading = "method", ""
        if self.section == "method" and not self.has_headings and self._is_late_ingredient(at, line):
            self._take_late_ingredient(line)
            return
        if self.in_late_list and self._continues(at, line):
            self.items[-1] = f"{self.items[-1][0]} {line.text}", ""
            self.recipe.steps[-1] += f" {line.text}"
            return
        self.in_late_list = False
        if not self.section and not self.has_headings and line.has_amount and is_measured(line.text):
            self.section = "ingredients"  # A first list of only a line or two.
        if at in self.lists and (not self.has_headings or self.section == "method") and self.section != "notes":
            if self.section != "method" or self.heading or not (self.items or self.recipe.ingredients):
                self.section = "ingredients"
        elif self.section == "ingredients" and self.items and self._ends_list(at, line):
            self.section = "method"
            self.heading = self.heading if self.heading != self.items[-1][1] else ""
        if self.section == "ingredients":
            self._take_ingredient(at, line)
        elif self.section:
            self._take_step(at, line)
        elif at + 1 in self.lists and not self.has_headings and (line.level or is_group(line.text)):
            self.heading = line.text
        elif not line.level:
            self.story.append(line.text)

    def _is_late_ingredient(self, at: int, line: RecipeLine) -> bool:
        """Older cookbooks list each ingredient at the step that uses it."""
        if self.first_lead_in is not None and line.bullet and (line.has_amount or not line.text.endswith(".")):
            return at < self.last_method or self.last_method < 0
        if not _is_item(line) or line.is_prose or line.text.endswith((".", ":")):
            return False
        if line.words > ITEM_WORDS and not line.bullet:
            return False
        goes_on = self.in_late_list and not line.after_gap and line.is_food and line.words <= LABEL_WORDS
        return goes_on or at in self.lists or (line.has_amount and line.is_food and not line.text[0].isalpha())

    def _take_late_ingredient(self, line: RecipeLine) -> None:
        """It also stays in the method, which would otherwise say "add:" and no more."""
        self.items.append((line.text, ""))
        if self.in_late_list:
            self.recipe.steps[-1] += f", {line.text}"
        elif self.recipe.steps and not self.heading and self.recipe.steps[-1].endswith(":"):
            self.recipe.steps[-1] += f" {line.text}"
        else:
            self.recipe.steps += under_heading(self.heading, [line.text])
        self.heading, self.in_late_list = "", True

    def _ends_list(self, at: int, line: RecipeLine) -> bool:
        """Whether a method with no heading of its own begins here."""
        if at < self.last_method or line.level or is_measured(line.text) or self._continues(at, line):
            return False
        before = self.lines[at - 1]
        if line.numbered:
            return not (before.numbered or line.has_amount)
        if line.bullet:
            return line.is_prose and not before.bullet and not ingredient_in(line.text).amount
        wraps = at + 1 < len(self.lines) and self.lines[at + 1].text[:1].islower() and len(line.text) > FULL_LINE
        is_step = line.is_prose or (line.leads_in and not self.has_headings)
        return is_step or wraps or (line.after_gap and line.text.endswith("."))

    def _continues(self, at: int, line: RecipeLine) -> bool:
        """Whether the line is the rest of the ingredient above it."""
        before = self.lines[at - 1]
        if line.is_listed or line.after_gap or before.role or before.level or is_group(before.text):
            return False
        is_indented = line.indented and (before.is_listed or not before.indented)
        return is_indented or (before.text.endswith(",") and not line.has_amount)

    def _take_ingredient(self, at: int, line: RecipeLine) -> None:
        after = self.lines[at + 1] if at + 1 < len(self.lines) else line
        among_bullets = not line.bullet and line.after_gap and (after.bullet or self.lines[at - 1].bullet)
        is_remark = is_sentence(line) or (among_bullets and line.words > LABEL_WORDS)
        if self.items and not line.level and self._continues(at, line):
            self.items[-1] = f"{self.items[-1][0]} {line.text}", self.items[-1][1]
        elif line.level or is_group(line.text) or (not line.has_amount and self._looks_like_heading(line, after)):
            self.heading = line.text
        elif is_remark and not line.numbered and not line.text[0].isdigit():
            self.notes.append(line.text)
            message = f"{quoted(line.text)} stands among the ingredients, and was put after the steps"
            self.recipe.doubts.append((message, line.text))
        else:
            self.items.append((line.text, self.heading))

    def _looks_like_heading(self, line: RecipeLine, after: RecipeLine) -> bool:
        """It stands above bullets, is in capitals, or is no food and opens a paragraph of amounts."""
        shouts = line.text.isupper() and not after.text.isupper()
        if shouts and (line.after_gap or (after.has_amount and not line.is_food)):
            return True
        opens = line.after_gap and not after.after_gap and after.has_amount and bool(self.items) and not line.is_food
        return not (line.is_listed or line.is_prose) and (after.bullet or opens)

    def _take_step(self, at: int, line: RecipeLine) -> None:
        steps, before = self.recipe.steps if self.section == "method" else self.notes, self.lines[at - 1]
        if self.section == "equipment":
            self.recipe.utensils.append(line.text)
            if not self.heading and steps and not line.is_prose:
                steps[-1] += f", {line.text}"
                return
        is_label = line.text.endswith(":") and len(line.text) <= SUBHEADING and not line.is_listed
        if line.level or (is_label and line.after_gap):
            steps += under_heading(self.heading, [])
            self.heading = line.text
            return
        runs_on = self.in_listed_step or not before.text.endswith((".", "!", "?")) or line.text[0].islower()
        starts_anew = line.is_listed or line.after_gap or before.role or before.level or not before.text
        is_broken = len(before.text) > FULL_LINE or line.indented or line.text[0].islower()
        if steps and runs_on and not starts_anew and is_broken:
            steps[-1] += f" {line.text}"
        else:
            steps += under_heading(self.heading, [line.text])
            self.heading, self.in_listed_step = "", line.is_listed
