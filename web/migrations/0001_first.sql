-- For PostgreSQL and, with BYTEA read as BLOB, for SQLite. Times are seconds since 1970; switches are 0 or 1.

CREATE TABLE teachers (
    id TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL
);

-- Secrets that stand for a teacher, by purpose: session, browser, first_teacher, invitation or reset.
CREATE TABLE teacher_keys (
    hash TEXT NOT NULL PRIMARY KEY,
    purpose TEXT NOT NULL,
    teacher_id TEXT REFERENCES teachers (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);

CREATE TABLE classes (
    id TEXT NOT NULL PRIMARY KEY,
    teacher_id TEXT NOT NULL REFERENCES teachers (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    scenario TEXT NOT NULL,
    lang TEXT NOT NULL,
    join_code TEXT UNIQUE,
    flags BIGINT NOT NULL,
    study BIGINT NOT NULL,
    -- Counts up only, so that a seat's number never passes to another child.
    last_seat BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX classes_by_teacher ON classes (teacher_id);

CREATE TABLE seats (
    id TEXT NOT NULL PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    -- The study's memory condition, given when the child first comes in.
    memory TEXT,
    -- Recognises a join form that is sent twice.
    form_hash TEXT,
    created_at BIGINT NOT NULL,
    UNIQUE (class_id, number)
);

CREATE TABLE flags (
    seat_id TEXT NOT NULL REFERENCES seats (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    raised_at BIGINT NOT NULL
);
CREATE INDEX flags_by_seat ON flags (seat_id);

CREATE TABLE scenarios (
    revision TEXT NOT NULL PRIMARY KEY,
    bundle BYTEA NOT NULL
);

CREATE TABLE stories (
    id TEXT NOT NULL PRIMARY KEY,
    scenario TEXT NOT NULL,
    revision TEXT NOT NULL REFERENCES scenarios (revision),
    seat_id TEXT REFERENCES seats (id) ON DELETE CASCADE,
    code_hash TEXT UNIQUE,
    lang TEXT NOT NULL,
    turn BIGINT NOT NULL,
    progress TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    -- Last, so that SQLite reads the other columns without reading this one.
    save BYTEA NOT NULL,
    UNIQUE (seat_id, scenario)
);
CREATE INDEX stories_by_revision ON stories (revision);
CREATE INDEX stories_by_age ON stories (played_at);

-- The large part of a save. It has a row of its own because most turns leave it as it is.
CREATE TABLE backstages (
    story_id TEXT NOT NULL PRIMARY KEY REFERENCES stories (id) ON DELETE CASCADE,
    backstage BYTEA NOT NULL
);

CREATE TABLE tokens (
    hash TEXT NOT NULL PRIMARY KEY,
    story_id TEXT NOT NULL REFERENCES stories (id) ON DELETE CASCADE,
    told_of_flags BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX tokens_by_story ON tokens (story_id);

CREATE TABLE turns (
    story_id TEXT NOT NULL REFERENCES stories (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    -- Recognises a retry. It is keyed with the token, which is not stored, so it says nothing of the text.
    fingerprint TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (story_id, number)
);

CREATE TABLE feelings (
    story_id TEXT NOT NULL REFERENCES stories (id) ON DELETE CASCADE,
    turn BIGINT NOT NULL,
    child_feeling TEXT NOT NULL,
    teller_feeling TEXT NOT NULL,
    PRIMARY KEY (story_id, turn)
);

CREATE TABLE throttles (
    bucket TEXT NOT NULL PRIMARY KEY,
    wrong_guesses BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
