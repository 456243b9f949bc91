"""The numbers on which the reading of a recipe's text turns."""

NAME_WORDS = 2
"""A longer line that ends in a full stop is a sentence."""
LABEL_WORDS = 3
"""A longer line that ends in a colon is a step which introduces its ingredients, and no name of a group."""
ITEM_WORDS = 11
"""A longer line is a sentence however it ends, unless it begins with a measure."""
FULL_LINE = 45
"""A longer line may have been broken to fit the page."""
SUBHEADING = 39
"""A longer line of a method that ends in a colon is a step, and no heading of the next."""
TITLE = 70
"""No title, heading or fact is longer."""
TITLE_ABOVE = 2
"""A numbered line that is further above a list is a step of the recipe before, and no title."""
FOODS = 2
"""How many amounts, and how many known foods, make a list one of ingredients."""
AMOUNTS = 4
"""How many amounts make a list one of ingredients, though none of its foods is known."""
FOOD_WORDS = 4
"""A card with more words in its name is not looked for."""
NEW_NAME_WORDS = 3
"""How many of a line's words name the card of a food that is not known."""
ROOT = 3
"""The fewest letters of a stem, or of a part of a compound word."""
SHORT_NAME = 30
"""A utensil's name is shorter. A step's name that begins as its text does for so long only repeats it."""
MARKS_PER_QUESTION = 2
"""Cooklang has more of its marks than this for each question mark."""
SAMPLE = 400
"""How many lines at the start have to show that it is a recipe."""
