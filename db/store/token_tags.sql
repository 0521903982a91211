CREATE VIEW {name} AS
-- Only a document's uncut tokens are stored. Its spans cut and tag them here, so the two cannot differ.
WITH whole AS (
    SELECT d.id AS document_id, d.settled_by, d.settled_layer, d.state, p.task, deep.depth, t.value AS word,
           CAST(t.key AS INTEGER) AS head, t.key + length(t.value) AS tail
    FROM documents d CROSS JOIN project p CROSS JOIN tokens k CROSS JOIN json_each(k.words) t
         CROSS JOIN ({levels}) deep
    WHERE k.document_id = d.id AND d.id <= p.last_document AND NOT d.deleted AND d.state != 'new'
      AND (deep.depth = 0 OR EXISTS (
          SELECT 1 FROM spans WHERE document_id = d.id AND annotator_id = d.settled_by AND layer = d.settled_layer
            AND level = deep.depth))
), cut AS (
    -- A piece starts where its token does, and at each edge of a span inside the token.
    SELECT w.*, edge.value AS start
    FROM whole w CROSS JOIN json_each('[' || head || coalesce((
        SELECT ',' || group_concat(edge) FROM (
            SELECT start AS edge FROM spans
            WHERE document_id = w.document_id AND annotator_id = settled_by AND layer = settled_layer AND level = depth
              AND start > head AND start < tail
            UNION
            SELECT "end" FROM spans
            WHERE document_id = w.document_id AND annotator_id = settled_by AND layer = settled_layer AND level = depth
              AND "end" > head AND "end" < tail AND start < tail AND start >= coalesce((
                  SELECT max(start) FROM spans
                  WHERE document_id = w.document_id AND annotator_id = settled_by AND layer = settled_layer AND level = depth
                    AND start <= head), 0)
        )), '') || ']') edge
), piece AS (
    SELECT c.*, s.start AS opens, s."end" AS closes, l.name AS label,
           CASE WHEN task = 'pos' AND s."end" THEN s."end" ELSE min(tail, coalesce(s."end", (
               SELECT min(start) FROM spans
               WHERE document_id = c.document_id AND annotator_id = settled_by AND layer = settled_layer AND level = depth
                 AND start > c.start
           ), tail)) END AS stop
    FROM cut c
    LEFT JOIN spans s ON s.document_id = c.document_id AND s.annotator_id = settled_by
        AND s.layer = settled_layer AND s.level = depth AND s."end" > c.start
        AND s.start = (SELECT max(start) FROM spans
                       WHERE document_id = c.document_id AND annotator_id = settled_by AND layer = settled_layer AND level = depth
                         AND start <= c.start)
    LEFT JOIN labels l ON l.id = s.label_id
    WHERE task != 'pos' OR s.start IS NULL OR s.start = c.start  -- a tagged word is one token
), tagged AS (
    SELECT document_id, depth, start, label,
           CASE WHEN stop > tail
               THEN (SELECT substr(text, start + 1, stop - start) FROM texts WHERE document_id = piece.document_id)
               ELSE substr(word, start - head + 1, stop - start) END AS raw,
           CASE WHEN label IS NULL THEN CASE state WHEN 'done' THEN 'O' END
                WHEN task = 'pos' THEN label
                WHEN task = 'segment' THEN substr('MBES', 1 + (start = opens) + 2 * (stop = closes), 1)
                ELSE substr('IB', 1 + (start = opens), 1) || CASE label WHEN 'word' THEN '' ELSE '-' || label END
           END AS tag
    FROM piece
)
-- A given token may hold spaces, which a cut leaves at the edge of a piece.
SELECT document_id, {columns}row_number() OVER (PARTITION BY document_id, depth ORDER BY start) - 1 AS position,
       trim(raw) AS token, tag, label,
       start + length(raw) - length(ltrim(raw)) AS start, start + length(rtrim(raw)) AS "end"
FROM tagged WHERE trim(raw) != ''
