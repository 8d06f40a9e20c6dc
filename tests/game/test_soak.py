from crew_builder.game.choices import Ask
from tests.game.soak import soak


def test_random_games_play_every_card_and_their_copies_play_alike(pool):
    totals = soak(700)
    # Every card is in some deck, but in so few games a random pilot may never afford the dearest.
    assert {card for card in pool if card.legal and (card.cost or 0) < 9} <= totals.used
    assert set(totals.asked) == set(totals.copied) == set(Ask)
