import datetime
import random
import unicodedata

import pytest

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.cards.pool import Pool
from crew_builder.cards.search import DeckScope, SearchError, parse
from crew_builder.cards.search.parser import MAX_DEPTH, MAX_LENGTH
from crew_builder.errors import CrewError


def search(text, pool, scope=None):
    return parse(text, pool).require_valid().select(pool.cards, scope)


def to_ascii(text):
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()


def has_words(card, words):
    return any(words in to_ascii(part) for part in (card.name, card.subtitle, *card.tags, card.text))


def is_printed_in(card, *sets):
    return any(printing.set in sets for printing in card.printings)


def pool_of(*cards):
    made = (
        Card(id=name, name=name.split(": ")[0], subtitle=name.partition(": ")[2], text=text, **PLAIN_UNIT)
        for name, text in cards
    )
    return Pool(datetime.date(2026, 1, 1), (), tuple(made))


PLAIN_UNIT = {"type": CardType.UNIT, "color": Color.RED, "ram": 1}
MEANINGS = [
    (["", "  "], lambda c: True),
    (["arasaka", "ARASAKA"], lambda c: has_words(c, "arasaka")),
    (["merc jackie"], lambda c: has_words(c, "merc") and has_words(c, "jackie")),
    (["alvarez", "ÁLVAREZ", "A\u0301lvarez"], lambda c: c.name == "Judy Álvarez"),
    (
        ['"tyger claws"', "“tyger claws”", "'tyger claws'", "‘tyger  claws’"],
        lambda c: has_words(c, "tyger claws"),
    ),
    (["lizzie's", "lizzie’s", "lizzies"], lambda c: has_words(c, "lizzie's")),
    (['name:"floor it"', "NAME:“Floor It”", "name:'floor it'"], lambda c: c.name == "Floor It"),
    (["name:corpo"], lambda c: "corpo" in c.full_name.lower()),
    (["c:red", "c:r", "color:RED", "colour:red", "c=red", "c:re", "--c:red"], lambda c: c.color == "Red"),
    (["c:red,blue", "c:b,r", "c:red or c:blue", "c:red,blue,"], lambda c: c.color in ("Red", "Blue")),
    (["-c:red", "c!=red", "-(c:red)"], lambda c: c.color != "Red"),
    (["t:unit", "type:u"], lambda c: c.type == "Unit"),
    (['tag:"tyger claws"', "tag:tyger", "tag:claws"], lambda c: "Tyger Claws" in c.tags),
    (['tag:"maine\'s crew",mox'], lambda c: {"Maine's Crew", "Mox"} & set(c.tags)),
    (["tag:ai"], lambda c: "AI" in c.tags),
    (["kw:blocker", "keyword:Blocker"], lambda c: "Blocker" in c.keywords),
    (['kw:"go solo"', "kw:go-solo"], lambda c: "Go Solo" in c.keywords),
    (
        ["t:unit tag:corpo kw:blocker"],
        lambda c: c.type == "Unit" and "Corpo" in c.tags and "Blocker" in c.keywords,
    ),
    (["ram<=2", "ram<3", "ram:1,2", "ram:1-2", "RAM <= 2", "ram:<=2"], lambda c: c.ram in (1, 2)),
    (["cost:3", "cost=3", "cost: 3"], lambda c: c.cost == 3),
    (["cost!=3"], lambda c: c.cost not in (3, None)),
    (["-cost:3"], lambda c: c.cost != 3),
    (["power>=10", "pow>9"], lambda c: (c.power or 0) >= 10),
    (["pow:0", "pow<1"], lambda c: c.power == 0),
    (["sell:yes", "sell:y"], lambda c: c.sell_tag),
    (["sell:no"], lambda c: not c.sell_tag),
    (["legal:no", "-legal:yes"], lambda c: c.name in ("Rebecca", "Guts")),
    (["r:epic", "rarity:Epic"], lambda c: "Epic" in [p.rarity for p in c.printings]),
    (["r:rare"], lambda c: "Rare" in [p.rarity for p in c.printings]),
    (["s:PRM01", 'set:"Set 1 Promos"'], lambda c: is_printed_in(c, "PRM01")),
    (["s:wnc"], lambda c: is_printed_in(c, "welcometonightcityretail", "welcometonightcitybeta")),
    (
        ["set:HEI", 'set:"the heist"', "set:heist"],
        lambda c: is_printed_in(c, "theheistretailstarterdeck", "theheistbetastarterdeck"),
    ),
    (
        ["legends:g4r2", "legends:R2G4", "legends:g2g2r2", "legends:green4,red2"],
        lambda c: c.type != "Legend" and (c.ram or 99) <= {"Green": 4, "Red": 2}.get(c.color, 0),
    ),
    (
        ["t:unit -kw:blocker (c:red or c:green)"],
        lambda c: c.type == "Unit" and "Blocker" not in c.keywords and c.color in ("Red", "Green"),
    ),
    (["c:red t:gear OR cost:9"], lambda c: (c.color == "Red" and c.type == "Gear") or c.cost == 9),
    (["-(c:red or t:unit)"], lambda c: c.color != "Red" and c.type != "Unit"),
    (["c:red and t:gear"], lambda c: c.color == "Red" and c.type == "Gear"),
    (["jackie or viktor"], lambda c: has_words(c, "jackie") or has_words(c, "viktor")),
    (["t:legend -arasaka"], lambda c: c.type == "Legend" and not has_words(c, "arasaka")),
]


@pytest.mark.parametrize(("text", "meaning"), [(text, rule) for texts, rule in MEANINGS for text in texts])
def test_a_search_finds_what_it_means(pool, text, meaning):
    expected = [card for card in pool if meaning(card)]
    assert expected
    assert search(text, pool) == expected
    assert list(filter(parse(text, pool).matches, pool)) == expected


def test_the_given_order_is_kept(pool):
    cards = pool.cards[::-3]
    assert parse("t:gear", pool).select(cards) == [card for card in cards if card.type == "Gear"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("text:draw", ["Aa"]),
        ("o:draw", ["Aa"]),
        ("draw", ["Aa", "Drawbridge"]),
        ('o:"has blocker"', ["Bb"]),
        ('"has [Blocker]"', ["Bb"]),
        ("o:play", ["Aa", "Bb"]),
        ("o:[play]", ["Aa"]),
        ("{Play}", ["Aa"]),
        ("bottom-deck", ["Bb"]),
        ('"aa play"', []),
    ],
)
def test_rules_text(text, names):
    pool = pool_of(
        ("Aa", "{Play} Draw 1."), ("Bb", "Has {Blocker}. Play it or bottom-deck it."), ("Drawbridge", "")
    )
    assert [card.name for card in search(text, pool)] == names


@pytest.mark.parametrize(
    "spelling",
    ["{}: {}", "{}:{}", "{} - {}", "{} — {}", "{}, {}", "{} {}", "{} ({})", '"{} - {}"', 'name:"{}: {}"'],
)
def test_every_pasted_name_finds_its_card(pool, spelling):
    for card in pool:
        text = spelling.format(card.name, card.subtitle) if card.subtitle else card.name
        for typed in (text, text.upper().replace("'", "’")):
            assert parse(typed, pool).best_match(search(typed, pool)) is card, typed


def test_a_card_stays_in_view_while_its_name_is_typed(pool):
    for card in pool:
        for length in range(len(card.full_name)):
            assert parse(card.full_name[:length], pool).matches(card), card.full_name[:length]


def test_the_or_in_a_name_is_a_word(pool):
    assert search("t:legend Jackie Welles: Ride or Die Choom", pool) == []


def test_best_ranks_whole_name_then_prefix_then_word_then_inside():
    names = ["Other", "Scarab", "Big Cart", "Carpet", "Car: Old", "Car"]
    pool = pool_of(*((name, "A car.") for name in names))
    query = parse("t:unit car", pool)
    assert [query.best_match(pool.cards[:count]).full_name for count in range(1, 7)] == names
    assert query.best_match([]) is None
    assert parse("t:unit", pool).best_match(pool.cards) is pool.cards[0]


@pytest.mark.parametrize(
    ("text", "part", "hint", "same_as"),
    [
        ("t:unit c:", "c:", "red, yellow, green or blue", "t:unit"),
        ("c:purple t:gear", "c:purple", "red, yellow, green or blue", "t:gear"),
        ("c:red,x", "c:red,x", "“x”", "c:red"),
        ("c<red", "c<red", "Only numbers", ""),
        ("t:unit -colr:red", "colr:red", "Did you mean color?", "t:unit"),
        ("zzz:1", "zzz:1", "rarity", ""),
        ("cost<", "cost<", "number", ""),
        ("cost:²", "cost:²", "number", ""),
        ("cost<2,5", "cost<2,5", "one number", "cost<2"),
        ("tag:elf", "tag:elf", "arasaka", ""),
        ("kw:flying", "kw:flying", "blocker", ""),
        ("set:xyz", "set:xyz", "Judge Promos", ""),
        ("r:mythic", "r:mythic", "epic", ""),
        ("sell:maybe", "sell:maybe", "yes or no", ""),
        ("fits:", "fits:", "fits:yes", ""),
        ("name:", "name:", "words", ""),
        ("legends:g4r", "legends:g4r", "g4r2", "legends:g4"),
        ('"floor', '"floor', "quote", "floor"),
        ('tag:"tyger cl', 'tag:"tyger cl', "quote", "tag:tyger"),
        ("(c:red", "(", "not closed", "c:red"),
        ("c:red) t:unit", ")", "closes nothing", "c:red t:unit"),
        ("c:red ()", "()", "empty", "c:red"),
        ("c:red or", "or", "after", "c:red"),
        ("or c:red", "or", "before", "c:red"),
        ("c:red or t:", "t:", "legend", "c:red"),
        ("c:red -", "-", "minus", "c:red"),
    ],
)
def test_a_misread_is_marked_and_the_rest_still_works(pool, text, part, hint, same_as):
    query = parse(text, pool)
    [(start, end, message)] = query.mistakes
    assert text[start:end] == part
    assert hint in message
    assert query.select(pool.cards) == search(same_as, pool)
    with pytest.raises(CrewError) as refusal:
        query.require_valid()
    assert f"“{part}”" in str(refusal.value)


def test_two_open_ends_are_both_marked(pool):
    query = parse("(c:red or", pool)
    assert [(start, end) for start, end, _ in query.mistakes] == [(0, 1), (7, 9)]
    assert query.select(pool.cards) == search("c:red", pool)


def test_deck_fields_ask_the_scope(pool):
    scope = DeckScope(
        fits=lambda card: card.color == "Blue", copies=lambda card: 2 if card.name == "Floor It" else 0
    )
    assert search("fits:yes", pool, scope) == search("c:blue", pool)
    assert search("fits:no", pool, scope) == search("-c:blue", pool)
    for text in ("indeck", "indeck>=1", "indeck:2", "indeck:yes", "-indeck=0"):
        assert search(text, pool, scope) == [pool["Floor It"]]
    assert search("indeck:3", pool, scope) == []


@pytest.mark.parametrize("text", ["fits:yes", "cost:99 indeck>=1", "c:red or -fits:no"])
def test_deck_fields_need_a_deck(pool, text):
    with pytest.raises(SearchError, match="no deck is open"):
        search(text, pool)


def test_mentions(pool):
    query = parse("c:red (fits:no or -pow>2) legal: tag", pool)
    fields = ["color", "fits", "power", "legal", "tag", "indeck"]
    assert list(filter(query.mentions, fields)) == ["color", "fits", "power"]


def test_limits(pool):
    assert search("(" * MAX_DEPTH + "c:red" + ")" * MAX_DEPTH, pool) == search("c:red", pool)
    assert search("c:red".rjust(MAX_LENGTH), pool) == search("c:red", pool)
    assert search("-" * 1500 + "c:red", pool) == search("c:red", pool)
    with pytest.raises(SearchError, match="20 deep"):
        search("-(" * 900, pool)
    with pytest.raises(SearchError, match="2,000 characters"):
        search("a " * 1_000_000, pool)


def test_no_text_crashes(pool):
    pieces = [
        *"()\"'“’-—:,=<>! \n\0[]{}İß²١\ud800𝔞",
        " or ",
        " and ",
        "V",
        "ride",
        "die",
        "red",
        "g4",
        "2",
        "9" * 30,
    ]
    pieces += ["c:", "cost", "tag:", "name:", "legends:", "fits:", "indeck", "ſell:", "İndeck", "yes", "set:"]
    scope, chance = DeckScope(lambda card: card.sell_tag, lambda card: card.ram or 0), random.Random(1)
    for _ in range(4000):
        text = "".join(chance.choices(pieces, k=chance.randrange(1, 14)))
        query = parse(text, pool)
        cards = query.select(pool.cards, scope)
        assert query.best_match(cards) in (cards or [None]), text
        assert all(0 <= start < end <= len(text) and message for start, end, message in query.mistakes), text
