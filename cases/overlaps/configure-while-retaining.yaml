title: Settings change while retention runs
about: >-
  The check must use the old settings or the new ones. Under neither has the young record expired.
guarantees: [retention-respected]
config:
  retention.ms: 1h
steps:
  - append: [a=1]
  - roll
  - advance: 2h
  - append: [b=1]
  - roll
  - overlap: retain
    meanwhile: [{configure: {retention.ms: -1}}, {append: [c=1]}]
  - retain
  - expect: {present: [1, 2]}
