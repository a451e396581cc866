title: Records are duplicates by key, whatever their values
about: >-
  Different keys with one value all stay. When a key repeats or returns to a value, it is the last
  copy that stays.
guarantees: [latest-survives, superseded-removed, offsets-preserved]
config:
  cleanup.policy: compact
steps:
  - append: [a=x, b=x, c=x, c=x, d=1, d=2, d=1]
  - settle
  - expect: {offsets: [0, 1, 3, 6]}
