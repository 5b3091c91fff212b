CREATE TABLE nights (
    number   INTEGER PRIMARY KEY,
    kind     TEXT NOT NULL,
    started  TEXT NOT NULL,
    closed   INTEGER NOT NULL,
    -- Only for a night started with --seed. It is text because it may pass 2^63.
    seed     TEXT,
    -- The journal's length and last checksum, so that losing its end shows.
    entries  INTEGER NOT NULL,
    checksum TEXT NOT NULL
) STRICT;

CREATE TABLE entries (
    night    INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    time     TEXT NOT NULL,
    actor    TEXT NOT NULL,
    request  TEXT,
    command  TEXT NOT NULL,
    events   TEXT NOT NULL,
    checksum TEXT NOT NULL,
    PRIMARY KEY (night, sequence)
) STRICT;

CREATE UNIQUE INDEX requests ON entries (night, actor, request) WHERE request IS NOT NULL;

-- Browsers' keys stay out of the journal, so that no export holds one. The host's is night 0's.
CREATE TABLE secrets (
    night  INTEGER NOT NULL,
    holder TEXT NOT NULL,
    secret TEXT NOT NULL,
    PRIMARY KEY (night, holder)
) STRICT;
