import pytest

from spm.exchange.options import Options
from spm.exchange.reading import read

TOWNS = [f"{start}{end}" for start in ("Ash", "Elm", "Oak", "Yew") for end in ("by", "ford", "ton", "wick", "ham")]
NO_QUIZ = {
    "packages.txt": "oven==1.2.0\nwhisk==0.4.11\nladle==3.0.1\n",
    "oven.log": "Started: the night shift\nBaked: rye bread\nStopped: by the baker\n\n" * 8,
    "oven.yml": "name: Night shift\nfuel: wood\ntrays:\n  - upper\n  - lower\n",
    "oven.json": '[{"title": "Copy it", "run": "cp a_b"}, {"title": "Print it", "run": "lp --a"}]',
    "rain.tsv": "".join(f"{town}\t{at}.5\n" for at, town in enumerate(TOWNS)),
    "orders.csv": "".join(f"{town} bakery,{('paid', 'due')[at % 2]}\n" for at, town in enumerate(TOWNS)),
    "shops.csv": "".join(f"{town},bakery,https://{town}.invalid/menu\n" for town in TOWNS),
    "fields.csv": "Field,Meaning\nrye,Does it have rye in it?\nnuts,Does it have nuts in it?\nsour,Is it sour?\n",
    "README.md": "# Loaves\n\nThis folder has the figures for the talk that we gave in May, called Why Rye?\n\n"
    "The first table lists every loaf that was sold.\n",
    "guests.csv": "Name,Coming?,Diet\nAnna,Yes,Vegan\nBo,No,\nCarl,Yes,No nuts\nDora,Maybe,Fish\nEd,Yes,\n",
    "note.txt": "The bread has risen, so put it in the oven\n",
    "words.txt": "\n".join(TOWNS),
    "ovens.csv": "".join(f"{town} bakery,{at % 2},{at + 7},{at % 2},{at + 30}\n" for at, town in enumerate(TOWNS)),
    "bake.txt": "count ${#TRAYS}\n\nheat ${OVEN} now\n\nfill ${TRAY} now\n",
}
QUIZ = {
    "words.txt": "brød - bread\nost - cheese\nløg - onion\n",
    "years.txt": "The first tin can\t1810\nSliced bread\t1928\n",
    "sums.csv": "5/2,2.5\n1+1/2,1.5\n2*1/5,0.4\n",
    "pi.txt": "What is a half? - 0.5\nWhat is a fifth? - 0.2\nWhat is a tenth? - 0.1\n",
    "claims.csv": "".join(f"{town} has a bakery,{at % 3 == 0}\n" for at, town in enumerate(TOWNS)),
    "unfinished.txt": "".join(f"{town}\tA town\nTo do\t{town}\n" for town in TOWNS[:5]) + "To do\tMore\n" * 4,
    "headed.csv": "Question,Answer\nrye_flour,0.5\nsea_salt,0.02\n",
    "unsigned.yaml": "Au:\n- gold\nFe: [iron]\nHalf:\n  - 0.5\n",
    "trivia.yaml": "AUTHOR: Liv\nMarzipan:\n- almond\nPesto:\n- basil\n",
}


@pytest.mark.parametrize("name", NO_QUIZ)
def test_a_file_that_is_no_quiz_is_refused(name):
    result = read(NO_QUIZ[name].encode(), name, Options())
    assert not result.questions
    assert result.findings[-1].code in ("import-empty", "import-unclear")


@pytest.mark.parametrize("name", QUIZ)
def test_a_quiz_that_asks_little_or_has_figures_is_read(name):
    result = read(QUIZ[name].encode(), name, Options())
    assert result.questions
    assert not result.skipped


def test_the_refusal_shows_what_would_have_been_read(imported):
    refused = imported(NO_QUIZ["packages.txt"])
    assert refused.codes == ["import-empty"]
    assert "does not look like a quiz" in refused.said
    assert '"oven" with the answer "1.2.0"' in refused.said


def test_no_option_is_offered_that_would_import_nothing(imported):
    read = imported("@echo off\n" + "".join(f"call step{at % 4}\n" for at in range(8)) + "run it %*")
    assert (read.codes, "--layout" in read.said) == (["import-empty"], False)


def test_naming_the_columns_overrides_the_refusal(imported):
    assert imported(NO_QUIZ["rain.tsv"], "question=A", "answer=B").pairs[0] == ("Ashby", "0.5")


def test_a_web_address_in_each_row_is_no_separator(imported):
    rows = "Nut in marzipan,Almond,https://a.invalid/1\nHerb in pesto,Basil,https://a.invalid/2\n"
    assert imported(rows).result.format == "csv"
