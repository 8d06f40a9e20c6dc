from tests.ui.odds.helpers import open_odds_tab, tab_to


def test_choosing_dice_keeps_the_order_legal(player):
    panel = open_odds_tab(player, "Gig dice")
    player.click(panel.presets["Largest first"])
    assert panel.conditions_chart.column_text(0)[1:3] == ["A Gig of 8+: 41.7%", "A min Gig: 8.3%"]
    tab_to(player, panel.die_boxes[0])
    player.press("Up")
    assert [box.currentText() for box in panel.die_boxes] == ["d10", "d12", "d8", "d6", "d4"]
    assert panel.mean_chart.column_text(0) == ["Turn 1 · d10", "Mean: 5.5"]
    assert (
        panel.street_cred_table.contents.describe_cell(7, 0) == "Turn 1: 60.0% for a Street Cred of 5 or more"
    )
    assert not any(chip.isChecked() for chip in panel.presets.values())
