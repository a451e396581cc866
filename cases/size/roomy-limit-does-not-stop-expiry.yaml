title: Records expire although the log is under its size limit
about: Either limit is enough. retention.bytes is not a least size that age must respect.
guarantees: [expired-removed]
config:
  cleanup.policy: delete
  retention.ms: 1h
  retention.bytes: 1MiB
steps:
  - append: [a=1]
  - settle
  - advance: 2h
  - append: [b=1]
  - settle
  - expect: {offsets: [1]}
