-- A schema 1 library. Frozen: every later release must open it whole.
CREATE TABLE revisions (
    deck TEXT NOT NULL, number INTEGER NOT NULL, step INTEGER NOT NULL, time REAL NOT NULL,
    label TEXT NOT NULL, name TEXT, deleted INTEGER NOT NULL, body TEXT, checksum INTEGER NOT NULL,
    UNIQUE (deck, number)
);
CREATE TABLE decks (
    id TEXT PRIMARY KEY NOT NULL, name TEXT NOT NULL, revision INTEGER NOT NULL, intact INTEGER NOT NULL,
    updated REAL NOT NULL, step INTEGER NOT NULL, deleted INTEGER NOT NULL, words TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE INDEX decks_listed ON decks (deleted, step, id, name, revision, updated);
CREATE TABLE state (step INTEGER NOT NULL, journal_size INTEGER NOT NULL);
INSERT INTO state VALUES (4, 0);
INSERT INTO decks VALUES ('bcd234', 'Café crew', 2, 2, 1700000001.5, 2, 0, 'cafe crew floor it', 3742895839);
INSERT INTO decks VALUES ('fgh567', 'Binned', 1, 1, 1700000002.5, 3, 1, 'binned', 2612445191);
INSERT INTO revisions VALUES ('bcd234', 1, 1, 1700000000.5, 'New deck', NULL, 0, '{"version":1,"name":"Caf\u00e9 crew","format":"sealed","legends":[["gone-1","V: Streetkid",1],["","Goro Takemura: Hands Unclean",1]],"main":[["","Floor It",2]],"sideboard":[["","Armored Minotaur",1]],"maybe":[["","Mantis Blades",2]],"notes":"Keep it"}', 3858697770);
INSERT INTO revisions VALUES ('bcd234', 2, 2, 1700000001.5, 'Add Floor It', 'Final', 0, '{"version":1,"name":"Caf\u00e9 crew","format":"sealed","legends":[["gone-1","V: Streetkid",1],["","Goro Takemura: Hands Unclean",1]],"main":[["","Floor It",3]],"sideboard":[["","Armored Minotaur",1]],"maybe":[["","Mantis Blades",2]],"notes":"Keep it"}', 3380378812);
INSERT INTO revisions VALUES ('fgh567', 1, 3, 1700000002.5, 'New deck', NULL, 0, '{"name":"Binned"}', 2814209971);
INSERT INTO revisions VALUES ('fgh567', 2, 4, 1700000003.5, 'Delete', NULL, 1, NULL, 3888989135);
PRAGMA user_version = 1;
