# README.md explains each reason.
format: 1
not-offered:
  active-untouched: "MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored."
  reads-consistent: "A read from below the start is not refused: it begins at the first message at or after its sequence."
known:
  "readers/overtaken-by-retention":
    verdict: fail
    guarantees: [expect]
    reason: "By design, a read from below the start is not refused."
  "stories/nine-day-outage":
    verdict: fail
    guarantees: [expect]
    reason: "By design, a read from below the start is not refused."
  "tombstones/stay-for-ever":
    verdict: fail
    guarantees: [expect, tombstone-visible]
    reason: "A time to live that ends after the year 2262 overflows (findings/long-ttl-expires-at-once.yaml)."
