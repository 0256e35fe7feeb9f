"""The tables of history.sqlite3.

Every screen reads a few rows through an index, or a tally that is kept up as matches are recorded,
so none gets slower as the history grows. Rows of an unknown game or house rule are passed over. Release 1.0.0
takes them for damage, which is why there is a second version, which it leaves alone.
"""

_ARCADE_WAYS = ""  # no table changes: leaderboards gain the house rule `way`

_FAMILY = """
    ALTER TABLE seats ADD COLUMN handed_over INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN struck INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE rivals (
        one TEXT NOT NULL,
        other TEXT NOT NULL,
        game TEXT NOT NULL,
        ahead INTEGER NOT NULL,
        behind INTEGER NOT NULL,
        level INTEGER NOT NULL,
        PRIMARY KEY (one, other, game)
    ) WITHOUT ROWID;
    WITH results AS (
        SELECT match, game, computer, max(won * 1e15 + total) AS result,
            coalesce('computer:' || computer, profile, 'guest:' || name) AS who
        FROM seats JOIN matches USING (match) JOIN boards USING (board)
        WHERE matches.finished GROUP BY match, who
    )
    INSERT INTO rivals
    SELECT a.who, b.who, a.game, sum(a.result > b.result), sum(a.result < b.result), sum(a.result = b.result)
    FROM results a JOIN results b ON a.match = b.match AND a.who < b.who
    WHERE a.computer IS NULL OR b.computer IS NULL GROUP BY a.who, b.who, a.game;
"""

MIGRATIONS = (
    """
    CREATE TABLE boards (
        board INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        variant TEXT NOT NULL,
        play TEXT NOT NULL,
        matches INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        UNIQUE (game, variant, play)
    );
    CREATE TABLE matches (
        match INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        board INTEGER NOT NULL,
        ended TEXT NOT NULL,
        finished INTEGER NOT NULL
    );
    CREATE TABLE records (match INTEGER PRIMARY KEY, record BLOB NOT NULL);
    CREATE TABLE seats (
        match INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        ranked_on INTEGER,
        name TEXT NOT NULL,
        profile TEXT,
        computer TEXT,
        total INTEGER NOT NULL,
        won INTEGER NOT NULL,
        best_go INTEGER,
        goes INTEGER,
        PRIMARY KEY (match, seat)
    ) WITHOUT ROWID;
    CREATE INDEX by_total ON seats (ranked_on, total DESC) WHERE ranked_on IS NOT NULL;
    CREATE INDEX by_best_go ON seats (ranked_on, best_go DESC) WHERE best_go IS NOT NULL;
    CREATE INDEX by_goes ON seats (ranked_on, goes) WHERE goes IS NOT NULL;
    CREATE INDEX by_profile ON seats (profile, ranked_on) WHERE profile IS NOT NULL;
    CREATE TABLE tallies (
        profile TEXT NOT NULL,
        board INTEGER NOT NULL,
        played INTEGER NOT NULL,
        contested INTEGER NOT NULL,
        won INTEGER NOT NULL,
        points INTEGER NOT NULL,
        best INTEGER NOT NULL,
        PRIMARY KEY (profile, board)
    ) WITHOUT ROWID;
    CREATE TABLE faces (
        computer INTEGER NOT NULL,
        face INTEGER NOT NULL,
        thrown INTEGER NOT NULL,
        PRIMARY KEY (computer, face)
    ) WITHOUT ROWID;
    CREATE TABLE deals (
        player TEXT NOT NULL,
        date TEXT NOT NULL,
        match_id TEXT NOT NULL,
        name TEXT NOT NULL,
        profile TEXT,
        score INTEGER,
        PRIMARY KEY (player, date)
    ) WITHOUT ROWID;
    CREATE INDEX by_date ON deals (date);
    """,
    _ARCADE_WAYS,
    _FAMILY,
)
