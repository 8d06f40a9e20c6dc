import pytest

from crew_builder.cards.card import UnknownCard
from crew_builder.lists.read.reader import ListError, read_file, read_text
from crew_builder.lists.write.formats import WRITERS
from tests.decks_for_tests import deck

SITE = "https://cyberpunk-tcg-sim.online/deck-builder/"
LINK = (
    f"{SITE}?deck=cb-v-streetkid:1,cb-padre-man-of-the-cross:1,cb-adam-smasher-ender-of-legends:1,"
    "cb-dying-night-v-s-pistol:2,cb-les-elemens:3&sideboard=cb-detonate:2&type=cyberpunk&name=A%20%26%20B%20(2nd)"
)
LEGENDS = ["V: Streetkid", "Padre: Man of the Cross", "Adam Smasher: Ender of Legends"]
DECK = deck(LEGENDS, {"Les Élémens": 3, "Dying Night: V's Pistol": 2}, {"Detonate": 2}, name="A & B (2nd)")


def test_the_link_is_the_simulators():
    assert WRITERS["simulator-link"].write(DECK) == LINK


def test_a_real_link_comes_back_exactly(pool, shared):
    (path,) = (shared / "lists").glob("19-*")
    assert WRITERS["simulator-link"].write(read_file(path, pool)[0].deck) == path.read_text().strip()


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f"<{LINK}>",
        f"```\n{LINK}\n```",
        f"I cut 2 Floor It and 3 Towerfall; see {LINK}, then tell me",
        f"[my deck]({LINK}).",
        f"The Heist\n{LINK}\nhttps://choom.gg/decks/1",
        LINK.removeprefix("https://"),
        LINK.replace("&", "&amp;"),
        LINK.replace(",", "%2C").replace(":1", "%3A1").replace("%20", "+"),
        LINK.replace(",", ",\r\n   ").replace("&", "\r\n  &").replace("?", "\r\n ?"),
    ],
)
def test_a_link_however_it_is_sent(pool, text):
    (reading,) = read_text(text, pool)
    assert (reading.deck, reading.problems) == (DECK, ())


def test_a_compact_link(pool):
    (reading,) = read_text(f"{SITE}?deck=saved-1&d=l.w5-a.w22.d.3_wp.2_z9.s.1_wv", pool)
    expected = deck(LEGENDS[:2], {"Mantis Blades": 3}, ["Detonate"])
    assert reading.deck == expected.add(UnknownCard("z9"), copies=2)


def test_a_link_that_was_cut_short_says_so(pool):
    (reading,) = read_text(LINK[: LINK.index("elemens")], pool)
    assert "cut short" in reading.problems[0].message


@pytest.mark.parametrize(
    "link",
    [
        "https://cyberpunktcg.com/decks/0a1b",
        "netdeck.gg/decks/cyberpunk/0a1b",
        "try this: <https://melee.gg/Decklist/View/0a1b>",
        "https://exburst.dev/cyberpunk/deck/12",
        f"{SITE}?deck=saved-0a1b",
    ],
)
def test_a_link_with_only_an_id_says_what_to_copy(pool, link):
    with pytest.raises(ListError, match=r"only the deck's id.*text export"):
        read_text(link, pool)


@pytest.mark.parametrize("link", [LINK, "https://choom.gg/decks/1"])
def test_a_list_that_cites_a_link_stays_a_list(pool, link):
    (reading,) = read_text(f"# Mine\n// from {link}\n3 Floor It", pool)
    assert reading.deck.main == deck(main={"Floor It": 3}).main
