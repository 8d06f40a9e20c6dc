"""From an empty deck to an opening hand."""

from collections import Counter

from PySide6.QtWidgets import QApplication

from crew_builder.decks.deck import Zone
from crew_builder.ui import pages
from tests.decks_for_tests import card, embracing_power


def test_build_break_undo_export_restart_and_deal(player, tmp_path):
    wanted = embracing_power()
    player.click(player.window.library_panel.new)
    assert "Choose your Legends: 0 of 3" in player.words(player.pool)
    player.click_footer("Goro Takemura: Hands Unclean", 0)
    assert "RAM limits: Green 2" in player.words(player.pool)
    player.add("vengeful")
    assert "different names" in player.toast_text
    player.add("saburo")
    player.add("embracing destruction")
    assert not player.pool.choosing
    assert player.verdict == "Needs 40 cards"

    for each, copies in wanted.main.items():
        player.add(each.full_name, copies)
        if player.deck.size(Zone.MAIN) == 28:
            assert player.verdict == "Needs 12 more cards"
    assert (player.deck.legends, player.deck.main) == (wanted.legends, wanted.main)
    assert player.verdict == "Legal for Constructed"
    player.press("F2")
    player.type("Mine")

    def breaks(message, steps=1):
        assert message in player.verdict
        for _ in range(steps):
            player.press("Ctrl+Z")
        assert player.verdict == "Legal for Constructed"

    player.add("mantis")
    assert "3 copies is the limit" in player.toast_text
    player.add("mantis", keys="Ctrl+Return")
    assert not player.deck.sideboard
    player.add("t:legend padre")
    assert "A deck has 3 Legends" in player.toast_text
    player.add("riot shield", keys="Ctrl+Return")
    breaks("exactly 7 cards or none")
    for name in ("riot shield", "detonate", "all is lost", "take control"):
        player.add(name, 3)
    breaks("has 52 cards and may have 50. Cut 2 cards", 12)
    player.search("mantis")
    player.click_footer("Mantis Blades", -40)
    breaks("1 more card")
    player.click(player.pool.filters.fits)
    player.add("octant")
    breaks("Octant needs 4 Red RAM; your Legends give 2.")
    player.add("guts")
    breaks("not legal in tournaments")
    player.panel.legends.slots[0].setFocus()
    player.press("Del")
    breaks("Choose 1 more Legend")

    player.press("Ctrl+Shift+C")
    text = QApplication.clipboard().text()
    assert text.startswith("# Mine\n\n// Legends (3)\n1 Goro Takemura: Hands Unclean\n")
    assert "\n3 Mantis Blades\n" in text
    player.in_dialog(lambda: player.press("Ctrl+S"), player.naming(tmp_path / "mine.txt"))
    assert (tmp_path / "mine.txt").read_text(encoding="utf-8") == text

    player.restart()
    assert (player.deck.name, player.deck.main) == ("Mine", wanted.main)

    player.press("Ctrl+2")
    hands = player.window.page(pages.hands)
    player.click(hands.seed)
    player.press("Ctrl+A")
    player.type("7")
    player.press("Return")
    first = [tile.card for tile in hands.tiles.tiles]
    assert len(first) == 6
    player.press("M")
    assert [tile.card for tile in hands.tiles.tiles] != first
    assert not hands.mulligan.isEnabled()
    player.press("K")
    for _ in range(40):
        player.press("D")
    assert Counter(tile.card for tile in hands.tiles.tiles) == wanted.main
    assert card("Saburo Arasaka: Stubborn Patriarch") not in hands.deal.rest
