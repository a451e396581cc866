title: A rewrite does not bring trimmed records back
about: >-
  They are still in the segment that the cleaner copies, and one of them is its key's only value.
guarantees: [no-resurrection, prefix-only, superseded-removed]
config:
  cleanup.policy: [compact, delete]
steps:
  - batch: [a=1, b=1, c=1, c=2]
  - delete-records: 2
  - settle
  - expect: {offsets: [3]}
  - exact: {start: 2, segments: [0, 4]}
