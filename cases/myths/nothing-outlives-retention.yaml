title: "Myth: nothing older than retention.ms can be read"
about: A segment ages from its newest record, which keeps its older neighbours alive.
guarantees: [retention-respected]
config:
  retention.ms: 3d
steps:
  - append: [old=1]
  - advance: 2d 12h
  - append: [young=1]
  - roll
  - advance: 1d 12h
  - retain
  - expect: {present: [1]}
  - exact: {offsets: [0, 1]}
