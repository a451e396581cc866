title: A key is not superseded by one that it begins or ends with
about: >-
  Comparing only up to the shorter length, or deleting by prefix, merges these. So does gluing key
  and value together.
guarantees: [latest-survives, tombstone-visible]
config:
  cleanup.policy: compact
steps:
  - append: [ab=c, abc=d, a=bc, bc=a, a.b=1, a/b=2, a.*=3, a=null]
  - settle
  - expect: {offsets: [0, 1, 3, 4, 5, 6, 7]}
