title: Segments below the start go first, and their bytes with them
about: Three go for being trimmed. Of the five that are left, the limit takes two.
guarantees: [retention-respected, size-bounded]
config:
  cleanup.policy: delete
  retention.bytes: 210
  segment.bytes: 100
steps:
  - append: [a=1, b=1, c=1, d=1, e=1, f=1, g=1, h=1]
  - delete-records: 3
  - retain
  - exact: {offsets: [5, 6, 7], segments: [5, 6, 7]}
