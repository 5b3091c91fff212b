-- Format 2 kept the door's rule and a club's spellings among the secrets. This moves them to
-- their own places in format 3.

UPDATE nights SET door = secret FROM secrets WHERE night = number AND holder = 'admission';

INSERT INTO spellings
SELECT substr(holder, 14), pair.value ->> 0, pair.value ->> 1, ''
FROM secrets, json_each(iif(json_valid(secret), secret, '[]')) AS pair
WHERE night = 0 AND holder GLOB 'spellings of *';

DELETE FROM secrets WHERE holder = 'admission' OR holder GLOB 'spellings of *';
