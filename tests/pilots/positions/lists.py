"""The main decks that the positions are played with, and the Legends that often go with them."""

from tests.scenario import card


def _main_deck(*, three, two, one=""):
    """Return a list's cards, from the names of those that it has three, two and one of."""
    groups = {3: three, 2: two, 1: one}
    return tuple(
        card(name) for copies, names in groups.items() for name in names.split("; ") * copies if name
    )


ADAM = "Adam Smasher: Ender of Legends"
ALT = "Alt Cunningham: Soulkiller Architect"
DEXTER = "Dexter DeShawn: Off the Grid"
HANAKO = "Hanako Arasaka: Daughter of the Emperor"
JACKIE = "Jackie Welles: Pour One Out For Me"
RIVER = "River Ward"
ROYCE = "Royce: Psycho on the Edge"
SABURO = "Saburo Arasaka"
VIKTOR = "Viktor Vektor: Sit Down and Relax"
YORINOBU = "Yorinobu Arasaka: Embracing Destruction"

# For Adam Smasher, River Ward and Viktor Vektor.
YELLOW_RED = _main_deck(
    three="Adrenaline Converter; Johnny Silverhand: Never Stop Fighting; Live with the Aftermath; "
    "Mantis Blades; Meredith Stout; Rockn' Rockerboy; Satori; Secondhand Bombus; Zetatech Faceplate",
    two="Bootleg Black Sapphire Show; Dexter DeShawn: One Last Chance; Gorilla Arms; Mandibular Upgrade; "
    "Safety Override; Sketchy Ripper",
    one="6th Street Recruits",
)
# For Adam Smasher, Saburo and Yorinobu.
RED_GREEN = _main_deck(
    three="Animals Wrecker; Bonnie and Clyde; Industrial Assembly; Mantis Blades; Pepe Najarro",
    two="6th Street Recruits; Arasaka Emergency Radioport; Carnage at the Colosseum; Detonate; "
    "Field Operator; Maelstrom Zealots; MaxTac AV; Meredith Stout; Over the Edge; Peace Offering; "
    "Synapse Burnout; Take Control",
    one="Corpo Security",
)
# For Alt, Hanako and Jackie.
BLUE_GREEN = _main_deck(
    three="Chrome Reverie; Floor It; Jacked-In Voodoo Boy; Les Élémens; Pepe Najarro; Psycho Squad; "
    "Pyramid Song; Trust No One",
    two="NetWatch Netdriver; Nocturne OP55 N1; Peace Offering; Placide; Riot Shield; Take Control; "
    "Three Mouths, One Desire; Towerfall",
)
# For Royce, Dexter DeShawn and Viktor Vektor.
RED_YELLOW = _main_deck(
    three="6th Street Recruits; Bonnie and Clyde; Industrial Assembly; Mantis Blades; Meredith Stout; "
    "Over the Edge; Rockn' Rockerboy; Satori; Secondhand Bombus; Zetatech Faceplate",
    two="Animals Wrecker; Carnage at the Colosseum; Detonate; Johnny Silverhand: Never Stop Fighting; "
    "Yorinobu Arasaka: Steel Dragon",
)
# For either Goro Takemura, Saburo and Yorinobu.
GREEN_RED = _main_deck(
    three="Arasaka Emergency Radioport; Corpo Security; Emergency Atlus; Field Operator; Mantis Blades; "
    "MaxTac AV; Memory Relapse; Peace Offering; Pepe Najarro; Sandevistan",
    two="Industrial Assembly; Meredith Stout; Satori; Synapse Burnout; Take Control",
)
