-- The number that a night's checksums start from, where it had another in the folder it came from.
ALTER TABLE nights ADD COLUMN first_number INTEGER;
-- Who gets in.
ALTER TABLE nights ADD COLUMN door TEXT;

-- Numbers that no night may have again, such as those of deleted nights.
CREATE TABLE retired (
    number INTEGER PRIMARY KEY,
    -- Whether the file has been rewritten since, so that its free space holds nothing of the night.
    wiped  INTEGER NOT NULL,
    -- The deleted night's last checksum, so that a club's file does not bring it back each month.
    checksum TEXT
) STRICT;

-- It has a row only in a file that is sent to a club's next host.
CREATE TABLE sent_club (name TEXT NOT NULL) STRICT;

-- Two spellings that are one person. With no `person` the host has taken that back, and the row
-- stays so that an older copy of the club cannot bring it back.
CREATE TABLE spellings (
    club     TEXT NOT NULL,
    spelling TEXT NOT NULL,
    person   TEXT,
    changed  TEXT NOT NULL
) STRICT;

-- One row, which ties the file to its write-ahead log. See log.rs.
CREATE TABLE last_commit (
    -- Random, and new in every backup, which tells a running Parlor that one has been copied in.
    file     INTEGER NOT NULL,
    count    INTEGER NOT NULL,
    tag      BLOB NOT NULL,
    previous BLOB NOT NULL,
    current  BLOB NOT NULL
) STRICT;
INSERT INTO last_commit VALUES (random(), 0, x'ff50726c72fefdff', zeroblob(8), randomblob(8));
