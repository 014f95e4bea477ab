-- Times are milliseconds since 1970. A date or a day is YYYY-MM-DD.

-- The games of one kind and one set of settings are ranked together.
CREATE TABLE score_tables (
	id       INTEGER PRIMARY KEY,
	game     TEXT NOT NULL,
	settings TEXT NOT NULL,
	UNIQUE (game, settings)
) STRICT;

-- What one game came to for one person.
CREATE TABLE results (
	id          TEXT NOT NULL,    -- of the game
	name        TEXT NOT NULL,
	game        TEXT NOT NULL,
	date        TEXT NOT NULL,
	ended       INTEGER NOT NULL, -- 0 for the record of a game that is still going on
	played      INTEGER NOT NULL, -- 1; but 0 until it ends, and any number for an imported total
	won         INTEGER NOT NULL,
	score_table INTEGER REFERENCES score_tables, -- NULL unless it is ranked
	points      INTEGER NOT NULL,
	millis      INTEGER NOT NULL,
	listed      INTEGER NOT NULL, -- it has a place in its table
	UNIQUE (id, name)
) STRICT;
CREATE INDEX results_best ON results (score_table, millis - points) WHERE listed;
CREATE INDEX results_own ON results (name, score_table, millis - points) WHERE listed;
CREATE INDEX results_tally ON results (name, game, played, won);

-- How one person did against one opponent in one game, or in an imported total.
CREATE TABLE duels (
	id          TEXT NOT NULL,    -- of the game
	name        TEXT NOT NULL,
	opponent    TEXT NOT NULL,
	person      INTEGER NOT NULL, -- the opponent is no computer player, whatever the name
	level       INTEGER NOT NULL, -- of bot, from 1; 0 for any other opponent
	score_table INTEGER NOT NULL REFERENCES score_tables,
	date        TEXT NOT NULL,
	won         INTEGER NOT NULL,
	drawn       INTEGER NOT NULL,
	lost        INTEGER NOT NULL,
	UNIQUE (id, name, opponent, person)
) STRICT;
CREATE INDEX duels_own ON duels (name, score_table, opponent, person, level, date, won, drawn, lost);
CREATE INDEX duels_latest ON duels (score_table);

-- The games that imported totals hold already: in a name's tally or, with no name, in the duels.
CREATE TABLE imported_results (
	id   TEXT NOT NULL,
	name TEXT NOT NULL,
	PRIMARY KEY (id, name)
) STRICT, WITHOUT ROWID;

-- The games that had help in a copy, after another process had taken them over.
CREATE TABLE unranked (
	id     TEXT PRIMARY KEY,
	reason TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The index of each name's games.
CREATE TABLE games (
	name     TEXT NOT NULL,
	number   INTEGER NOT NULL, -- that open takes
	id       TEXT NOT NULL,
	game     TEXT NOT NULL,
	place    INTEGER NOT NULL, -- 0 unfinished, 1 shared, 2 finished
	file     TEXT NOT NULL,    -- that has or had its moves
	practice INTEGER NOT NULL,
	changed  INTEGER NOT NULL,
	size     INTEGER NOT NULL, -- of a finished game, in bytes
	PRIMARY KEY (name, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX games_id ON games (id, name);
CREATE INDEX games_unfinished ON games (name, file) WHERE place = 0;
CREATE INDEX games_size ON games (name, size);

-- The finished games, as saves.
CREATE TABLE finished (
	name   TEXT NOT NULL,
	number INTEGER NOT NULL,
	moves  TEXT NOT NULL, -- a hash of them, since a game that is undone can end again
	save   TEXT NOT NULL,
	UNIQUE (name, number),
	FOREIGN KEY (name, number) REFERENCES games ON DELETE CASCADE
) STRICT;

-- What the review found in a finished game. It is counted when progress first needs it.
CREATE TABLE reviews (
	name     TEXT NOT NULL,
	number   INTEGER NOT NULL,
	moves    INTEGER NOT NULL, -- the name's own, which were judged
	mistakes INTEGER NOT NULL,
	PRIMARY KEY (name, number),
	FOREIGN KEY (name, number) REFERENCES games ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The index of the shared games. Their files say how they stand.
CREATE TABLE shared (
	file       TEXT PRIMARY KEY,
	rematch_of TEXT NOT NULL,
	joined     INTEGER NOT NULL -- when it was opened, or somebody last took a seat
) STRICT, WITHOUT ROWID;
CREATE INDEX shared_latest ON shared (joined);
CREATE INDEX shared_rematch ON shared (rematch_of) WHERE rematch_of != '';

-- The files of shared games that are out of the index, and yet to be removed.
CREATE TABLE retired (file TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- Who has or may take a seat there. An open seat has no name.
CREATE TABLE seats (
	file  TEXT NOT NULL REFERENCES shared ON DELETE CASCADE,
	name  TEXT NOT NULL,
	lower TEXT NOT NULL, -- the name in lower case
	PRIMARY KEY (file, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_name ON seats (lower);

-- Each name's first try at each daily game. Guests play other boards, so they have other tables.
CREATE TABLE tries (
	guests   INTEGER NOT NULL,
	day      TEXT NOT NULL,
	game     TEXT NOT NULL,
	name     TEXT NOT NULL,
	id       TEXT NOT NULL,
	started  INTEGER NOT NULL,
	shown    INTEGER NOT NULL, -- its board may have been seen
	ended    INTEGER NOT NULL,
	result   TEXT NOT NULL,
	points   INTEGER NOT NULL,
	millis   INTEGER NOT NULL,
	unranked TEXT NOT NULL,
	picture  TEXT NOT NULL, -- of how it went, for its share line
	PRIMARY KEY (guests, day, game, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX tries_best ON tries (guests, day, game, points DESC, millis, started, ended, unranked)
	WHERE ended AND unranked = '';
CREATE INDEX tries_own ON tries (name, guests, ended, day);

-- The days whose tries or boards were lost to damage. They take no new try.
CREATE TABLE lost_days (
	guests INTEGER NOT NULL,
	day    TEXT NOT NULL,
	PRIMARY KEY (guests, day)
) STRICT, WITHOUT ROWID;

-- What the guests' daily games come from.
CREATE TABLE secret (
	one   INTEGER PRIMARY KEY CHECK (one = 1),
	bytes BLOB NOT NULL CHECK (length(bytes) = 16)
) STRICT;

CREATE TABLE preferences (
	name  TEXT NOT NULL,
	flag  TEXT NOT NULL, -- as "mines --size"
	value TEXT NOT NULL,
	PRIMARY KEY (name, flag)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzle_progress (
	name   TEXT NOT NULL,
	game   TEXT NOT NULL,
	solved INTEGER NOT NULL,
	missed INTEGER NOT NULL,
	rating INTEGER NOT NULL,
	PRIMARY KEY (name, game)
) STRICT, WITHOUT ROWID;

-- The puzzles that are yet to be solved, the latest last.
CREATE TABLE waiting_puzzles (
	name      TEXT NOT NULL,
	game      TEXT NOT NULL,
	position  TEXT NOT NULL,
	move      INTEGER NOT NULL, -- the number of the mistake; 0 if it was generated
	missed_on TEXT NOT NULL,
	UNIQUE (name, game, position)
) STRICT;

-- Hashes of the games that were searched for mistakes, and of those mistakes.
CREATE TABLE seen_mistakes (
	name TEXT NOT NULL,
	game TEXT NOT NULL,
	hash TEXT NOT NULL,
	PRIMARY KEY (name, game, hash)
) STRICT, WITHOUT ROWID;

-- The learner's record on each size of board, the moves that it has struck out, and the games that taught it.
CREATE TABLE learner_records (
	size TEXT PRIMARY KEY,
	won  INTEGER NOT NULL,
	lost INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE learner_moves (
	size     TEXT NOT NULL REFERENCES learner_records ON DELETE CASCADE,
	position TEXT NOT NULL,
	move     TEXT NOT NULL,
	UNIQUE (size, position, move)
) STRICT;
CREATE TABLE learner_games (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
