title: "Myth: a segment rolls when it is segment.ms old"
about: Time alone rolls nothing. The next append does, and lands in the new segment.
guarantees: [active-untouched, retention-respected]
config:
  segment.ms: 1h
steps:
  - append: [a=1]
  - advance: 5h
  - retain
  - exact: {segments: [0]}
  - append: [b=1]
  - expect: {offsets: [0, 1]}
  - exact: {segments: [0, 1]}
