-- Shows a file of format 1 or 2 in the shape of format 3, without changing it. These views last
-- as long as the connection, and hide the tables of the same names. `{summary}` is filled in.

CREATE TEMP VIEW nights AS
SELECT number, kind, started, closed, seed, entries, checksum, {summary} AS summary,
       NULL AS first_number,
       (SELECT secret FROM main.secrets WHERE night = number AND holder = 'admission') AS door
FROM main.nights;

CREATE TEMP VIEW secrets AS
SELECT rowid AS rowid, night, holder, secret FROM main.secrets WHERE holder != 'admission';

CREATE TEMP VIEW spellings AS
SELECT pair.key AS rowid, substr(holder, 14) AS club, pair.value ->> 0 AS spelling,
       pair.value ->> 1 AS person, '' AS changed
FROM main.secrets, json_each(iif(json_valid(secret), secret, '[]')) AS pair
WHERE night = 0 AND holder GLOB 'spellings of *';

CREATE TEMP VIEW sent_club AS SELECT NULL AS name WHERE 0;
