-- Notes get a number that is never used again, and a reply. A moment of 0 is "not yet".
ALTER TABLE notes RENAME TO notes_1;
CREATE TABLE notes (
  id        INTEGER PRIMARY KEY AUTOINCREMENT,
  at        INTEGER NOT NULL,
  run       INTEGER NOT NULL,
  caller    TEXT    NOT NULL,
  handle    TEXT    NOT NULL,
  text      TEXT    NOT NULL,
  question  TEXT    NOT NULL DEFAULT '',
  ticket    TEXT    NOT NULL DEFAULT '', -- a hash of the code
  reply     TEXT    NOT NULL DEFAULT '',
  closed    INTEGER NOT NULL DEFAULT 0,
  seen      INTEGER NOT NULL DEFAULT 0,
  announced INTEGER NOT NULL DEFAULT 0,
  UNIQUE (at, run)
);
CREATE INDEX notes_by_ticket ON notes (ticket) WHERE ticket != '';
CREATE INDEX notes_unseen ON notes (caller) WHERE reply != '' AND seen = 0;
CREATE INDEX notes_unannounced ON notes (id) WHERE announced = 0 AND closed = 0;
-- Notes from before there was on_note are no news.
INSERT INTO notes (at, run, caller, handle, text, announced)
  SELECT at, run, caller, handle, text, at FROM notes_1 ORDER BY at;
DROP TABLE notes_1;

-- Questions that the sysop never wants listed. Only a hash is kept, so no caller's words outlast the retention.
CREATE TABLE dismissed (hash TEXT PRIMARY KEY) WITHOUT ROWID;
