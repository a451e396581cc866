title: The policy changes while a pass runs
about: >-
  Retention may then start on the segments that the pass is about to replace. The swap must not
  bring them back.
guarantees: [no-resurrection, latest-survives]
config:
  cleanup.policy: compact
  retention.ms: 1h
steps:
  - append: [a=1, a=2]
  - roll
  - advance: 2h
  - append: [b=1]
  - roll
  - overlap: {clean: force}
    meanwhile: [{configure: {cleanup.policy: delete}}, retain]
  - retain
  - recover
  - expect: {present: [2]}
