CREATE TABLE project (
    uuid TEXT NOT NULL,
    language TEXT NOT NULL,
    task TEXT NOT NULL,
    revision INTEGER DEFAULT 0 NOT NULL,
    labels_revision INTEGER DEFAULT 0 NOT NULL,
    last_document INTEGER DEFAULT 0 NOT NULL,
    importer TEXT,
    PRIMARY KEY (uuid)
);

CREATE TABLE imports (
    revision INTEGER NOT NULL,
    first_document INTEGER NOT NULL,
    PRIMARY KEY (revision)
);

CREATE TABLE settings (
    name TEXT NOT NULL,
    value JSON,
    PRIMARY KEY (name)
);

CREATE TABLE labels (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    uuid TEXT NOT NULL,
    name TEXT,
    title TEXT DEFAULT '' NOT NULL,
    colour TEXT DEFAULT '' NOT NULL,
    "key" TEXT DEFAULT '' NOT NULL,
    position INTEGER DEFAULT 0 NOT NULL,
    guideline TEXT DEFAULT '' NOT NULL,
    parser TEXT,
    UNIQUE (uuid),
    UNIQUE (name)
);

CREATE TABLE label_sets (
    id INTEGER NOT NULL,
    label_ids JSON NOT NULL,
    PRIMARY KEY (id)
);

CREATE TABLE annotators (
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (name)
);

CREATE TABLE models (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    trained_on INTEGER DEFAULT 0 NOT NULL,
    revision INTEGER DEFAULT 0 NOT NULL,
    created FLOAT NOT NULL,
    labels JSON NOT NULL,
    data BLOB NOT NULL
);

CREATE TABLE label_aliases (
    uuid TEXT NOT NULL,
    name TEXT DEFAULT '' NOT NULL,
    label_id INTEGER,
    PRIMARY KEY (uuid),
    FOREIGN KEY(label_id) REFERENCES labels (id)
);

CREATE TABLE rules (
    position INTEGER NOT NULL,
    label_id INTEGER NOT NULL,
    kind TEXT DEFAULT '' NOT NULL,
    body TEXT DEFAULT '' NOT NULL,
    name TEXT DEFAULT '' NOT NULL,
    PRIMARY KEY (position),
    FOREIGN KEY(label_id) REFERENCES labels (id)
);

CREATE TABLE documents (
    id INTEGER NOT NULL,
    uuid TEXT NOT NULL,
    flagged BOOLEAN DEFAULT 0 NOT NULL,
    excluded BOOLEAN DEFAULT 0 NOT NULL,
    deleted BOOLEAN DEFAULT 0 NOT NULL,
    note TEXT DEFAULT '' NOT NULL,
    handed_to TEXT,
    state TEXT DEFAULT 'new' NOT NULL,
    disputed BOOLEAN DEFAULT 0 NOT NULL,
    settled_by INTEGER,
    revision INTEGER DEFAULT 0 NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY(settled_by) REFERENCES annotators (id)
);

CREATE UNIQUE INDEX documents_by_uuid ON documents (uuid) WHERE deleted = 0;

CREATE INDEX documents_touched ON documents (state) WHERE (state != 'new' OR revision != 0);

CREATE INDEX documents_by_revision ON documents (revision);

CREATE TABLE texts (
    document_id INTEGER NOT NULL,
    digest BIGINT NOT NULL,
    columns JSON,
    given JSON,
    text TEXT NOT NULL,
    PRIMARY KEY (document_id),
    FOREIGN KEY(document_id) REFERENCES documents (id)
);

CREATE INDEX ix_texts_digest ON texts (digest);

CREATE TABLE folded_texts (
    document_id INTEGER NOT NULL,
    folded TEXT NOT NULL,
    PRIMARY KEY (document_id),
    FOREIGN KEY(document_id) REFERENCES documents (id)
);

CREATE TABLE tokens (
    document_id INTEGER NOT NULL,
    words TEXT NOT NULL,
    PRIMARY KEY (document_id),
    FOREIGN KEY(document_id) REFERENCES documents (id)
);

CREATE TABLE repeats (
    document_id INTEGER NOT NULL,
    repeat_of INTEGER,
    exact BOOLEAN DEFAULT 0 NOT NULL,
    sketch BLOB,
    PRIMARY KEY (document_id),
    FOREIGN KEY(document_id) REFERENCES documents (id)
);

CREATE TABLE annotations (
    document_id INTEGER NOT NULL,
    annotator_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    label_set_id INTEGER,
    stamp TEXT DEFAULT '' NOT NULL,
    overrules TEXT DEFAULT '' NOT NULL,
    PRIMARY KEY (document_id, annotator_id),
    FOREIGN KEY(document_id) REFERENCES documents (id),
    FOREIGN KEY(annotator_id) REFERENCES annotators (id),
    FOREIGN KEY(label_set_id) REFERENCES label_sets (id)
)
 WITHOUT ROWID;

CREATE TABLE histories (
    document_id INTEGER NOT NULL,
    annotator_id INTEGER NOT NULL,
    history TEXT DEFAULT '' NOT NULL,
    PRIMARY KEY (document_id, annotator_id),
    FOREIGN KEY(document_id) REFERENCES documents (id),
    FOREIGN KEY(annotator_id) REFERENCES annotators (id)
);

CREATE TABLE spans (
    document_id INTEGER NOT NULL,
    annotator_id INTEGER NOT NULL,
    start INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    label_id INTEGER NOT NULL,
    origin TEXT NOT NULL,
    PRIMARY KEY (document_id, annotator_id, start),
    FOREIGN KEY(document_id) REFERENCES documents (id),
    FOREIGN KEY(annotator_id) REFERENCES annotators (id),
    FOREIGN KEY(label_id) REFERENCES labels (id)
)
 WITHOUT ROWID;

CREATE TABLE suggestions (
    document_id INTEGER NOT NULL,
    start INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    label_id INTEGER NOT NULL,
    confidence FLOAT,
    PRIMARY KEY (document_id, start),
    FOREIGN KEY(document_id) REFERENCES documents (id),
    FOREIGN KEY(label_id) REFERENCES labels (id)
)
 WITHOUT ROWID;

CREATE TABLE rejections (
    document_id INTEGER NOT NULL,
    start INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    label_id INTEGER NOT NULL,
    PRIMARY KEY (document_id, start, "end", label_id),
    FOREIGN KEY(document_id) REFERENCES documents (id),
    FOREIGN KEY(label_id) REFERENCES labels (id)
)
 WITHOUT ROWID;

CREATE TABLE dismissals (
    document_id INTEGER NOT NULL,
    start INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    label_id INTEGER NOT NULL,
    PRIMARY KEY (document_id, start, "end", label_id),
    FOREIGN KEY(document_id) REFERENCES documents (id)
)
 WITHOUT ROWID;
