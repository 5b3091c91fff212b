-- Entries may hold what 1.0.0 cannot read, so the number tells it that the file is
-- newer, not damaged.

-- One line about the night as of its last entry, so that listing nights replays none of them.
ALTER TABLE nights ADD COLUMN summary TEXT;
