-- Times are Unix nanoseconds. (at, run) names a row, so that writing it again after a crash changes nothing.
CREATE TABLE questions (
  at                INTEGER NOT NULL,
  run               INTEGER NOT NULL,
  via               TEXT    NOT NULL,
  caller            TEXT    NOT NULL,
  handle            TEXT    NOT NULL,
  level             INTEGER NOT NULL,
  question          TEXT    NOT NULL,
  kind              TEXT    NOT NULL,
  picked            INTEGER NOT NULL,
  facts             TEXT    NOT NULL, -- JSON: ids
  problems          TEXT    NOT NULL, -- JSON: {rule, text}
  cause             TEXT    NOT NULL,
  wait              INTEGER NOT NULL,
  prompt_tokens     INTEGER NOT NULL,
  completion_tokens INTEGER NOT NULL,
  PRIMARY KEY (at, run)
) WITHOUT ROWID;

CREATE TABLE notes (
  at     INTEGER NOT NULL,
  run    INTEGER NOT NULL,
  caller TEXT    NOT NULL,
  handle TEXT    NOT NULL,
  text   TEXT    NOT NULL,
  PRIMARY KEY (at, run)
) WITHOUT ROWID;

CREATE TABLE feeds (
  key      TEXT PRIMARY KEY,
  revision INTEGER NOT NULL, -- when it was saved
  saved    BLOB    NOT NULL  -- package live's own encoding
);

CREATE TABLE phrasings (
  key  TEXT PRIMARY KEY, -- a hash of the question, facts, persona and model
  at   INTEGER NOT NULL,
  text TEXT    NOT NULL
) WITHOUT ROWID;
CREATE INDEX phrasings_by_age ON phrasings (at);

CREATE TABLE personas (
  npc     TEXT PRIMARY KEY,
  persona TEXT NOT NULL
) WITHOUT ROWID;
