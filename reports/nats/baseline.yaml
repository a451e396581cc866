# README.md explains each reason.
format: 1
causes:
  tombstone-visible/tombstone-removed-early/in-background:
    kind: bug
    case: tombstones/stay-for-ever
    reason: "A time to live that ends after the year 2262 overflows (cases/tombstones/stay-for-ever.yaml)."
  active-untouched/active-compacted/in-background:
    kind: design
    case: myths/one-record-for-each-key
    reason: "MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored."
  reads-consistent/below-start-accepted:
    kind: design
    case: readers/overtaken-by-retention
    reason: "A read from below the start is not refused: it begins at the first message at or after its sequence."
