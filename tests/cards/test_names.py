import pytest
from hypothesis import given
from hypothesis import strategies as st

from crew_builder.cards.names import fold, name_key, slug


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("Floor IT", "floor it"),
        ("Les Élémens", "les elemens"),
        ("Judy A\u0301lvarez", "judy alvarez"),
        ("V’s Pistol", "v's pistol"),
        ("V`s Pistol", "v's pistol"),
        ("V´s Pistol", "v's pistol"),
        ("“V” — Streetkid", '"v" - streetkid'),
        ("Floor\u00a0It", "floor it"),
        ("ＭＴ０Ｄ１２", "mt0d12"),
        ("1 €$", "1 €$"),
    ],
)
def test_folding_drops_case_accents_and_fancy_marks(text, folded):
    assert fold(text) == folded


@pytest.mark.parametrize(
    "spelling",
    [
        "Judy Álvarez: Nothing to Doubt",
        "Judy Alvarez — Nothing To Doubt",
        "JUDY ALVAREZ, NOTHING TO DOUBT",
        " Judy Álvarez (Nothing to Doubt)\t",
        "judy-a-lvarez-nothing-to-doubt",
        "judy_alvarez_nothing_to_doubt",
    ],
)
def test_every_spelling_has_the_same_key(spelling):
    assert name_key(spelling) == "judyalvareznothingtodoubt"


def test_digits_tell_names_apart():
    assert name_key("MT0D12") != name_key("MT0D13")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Les Élémens", "les-elemens"),
        ("Dying Night: V's Pistol", "dying-night-v-s-pistol"),
        ("(Don't Fear) The Reaper", "don-t-fear-the-reaper"),
        ("?!", ""),
    ],
)
def test_slugs(name, expected):
    assert slug(name) == expected


@given(st.text("abzABZ019 éÉñÁ'’`:,-—_()"))
def test_a_name_keeps_its_key_in_any_case_and_as_a_slug(name):
    assert name_key(name.upper()) == name_key(fold(name)) == name_key(slug(name)) == name_key(name)
