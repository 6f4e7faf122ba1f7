"""Anki's text form, read by the real Anki and as a spreadsheet would read it."""

import csv
import json
import re

import pytest
from bs4 import BeautifulSoup

CARDS = """
  - {id: split, question: 'Usual split?', answer: '80:20', tags: [data]}
  - {id: both, question: Ridge, answer: L2, reverse: true, explanation: Ridge squares.}
  - {id: blanks, cloze: 'A {{c1::b}} {{c2::c}}', explanation: Because.}
  - {id: pick, question: Which?, correct: This, wrong: That, explanation: Clearly.}
  - {id: double, vary: {n: [4, 5]}, question: Double <<n>>, number: 2*n}
"""
FORMULAS = ["=1+1", "+1", "-2", "@SUM(A1)", "a;=1+1", "d<=n", "a\t-1"]
VALUES = ["80:20", "1.10", "010", "1/2", "2027-01-05", "TRUE", "March 3", "SEPT2", "(3)", "'x"]
SYNTAX = ["#1", 'say "a, b"', "<b>x</b> & y", "σ²", "one\ntwo"]


def words(html):
    return BeautifulSoup(html.replace("<br>", "\n"), "html.parser").get_text()


def rows(path, delimiter=","):
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    return list(csv.reader((line for line in lines if line[0] != "#"), delimiter=delimiter))


@pytest.fixture
def awkward(write_deck, export):
    texts = [json.dumps(text, ensure_ascii=False) for text in FORMULAS + VALUES + SYNTAX]
    cards = [
        f"  - {{id: c{i}, question: {text}, answer: {text}}}\n" for i, text in enumerate(texts)
    ]
    return export(write_deck("".join(cards)), to="out.csv")


def test_anki_needs_no_choices_to_import_it(write_deck, export, anki):
    assert len(anki.take(export(write_deck(CARDS), to="out.csv")).new) == 5
    split, both, blanks, pick, double = anki.notes()
    assert [words(field) for field in split.fields] == ["Usual split?", "80:20", ""]
    assert split.tags == ["data"]
    assert [len(note.cards()) for note in anki.notes()] == [1, 2, 2, 1, 1]
    assert {anki.col.decks.name(card.did) for card in anki.cards()} == {"Deck mine"}
    assert blanks.fields == ["A {{c1::b}} {{c2::c}}", "Because."]
    assert "That" in pick["Front"]
    assert pick["Back"] == "This<hr>Clearly."
    assert (double["Front"][:8], words(double["Back"])) in [("Double 4", "8"), ("Double 5", "10")]
    folded = BeautifulSoup(both.cards()[1].question(), "html.parser").select_one("details")
    assert "Ridge squares." in folded.text


def test_importing_again_updates_in_place(write_deck, export, anki):
    anki.take(export(write_deck(CARDS), to="out.csv"))
    anki.study(anki.cards()[0])
    anki.take(export(write_deck(CARDS.replace("Usual", "Common")), to="out.csv"))
    assert len(anki.notes()) == 5
    assert (anki.notes()[0]["Front"], anki.cards()[0].reps) == ("Common split?", 1)


def test_text_reaches_anki_as_it_was_typed(awkward, anki):
    anki.take(awkward)
    assert [words(note["Back"]) for note in anki.notes()] == FORMULAS + VALUES + SYNTAX


def test_a_spreadsheet_finds_no_formula_and_no_value(awkward):
    for delimiter in ",;\t":
        cells = [cell for row in rows(awkward, delimiter) for cell in row]
        assert len(cells) >= len(FORMULAS + VALUES + SYNTAX)
        assert not [cell for cell in cells if re.match("[=+@-]", cell)]
    assert not {cell for row in rows(awkward) for cell in row} & set(VALUES)


@pytest.mark.parametrize("title", ["=1+1", "101"])
def test_a_title_or_tag_is_neither_a_formula_nor_an_id(tmp_path, export, anki, title):
    deck = tmp_path / "deck.yaml"
    deck.write_text(f"id: mine\ntitle: '{title}'\ntags: ['@home']\ncards:{CARDS}")
    table = export(deck, to="out.csv")
    assert not [cell for row in rows(table) for cell in row if re.match("[=+@-]", cell)]
    anki.take(table)
    assert {anki.col.decks.name(card.did) for card in anki.cards()} == {f"'{title}"}


def test_pictures_go_in_a_folder_beside_it(write_deck, run, tmp_path):
    (tmp_path / "p.png").write_bytes(b"picture")
    deck = write_deck("  - {id: a, question: '![plot](p.png)', answer: A}\n")
    result = run("export", deck, "-o", tmp_path / "out.csv")
    name = BeautifulSoup(rows(tmp_path / "out.csv")[0][0], "html.parser").img["src"]
    assert (tmp_path / "out.media" / name).read_bytes() == b"picture"
    assert "out.media to Anki's collection.media" in result.stdout
