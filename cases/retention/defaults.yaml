title: With no settings at all, a log deletes after seven days
about: It does not compact, and has no size limit. Both sides of the default are tried.
guarantees: [retention-respected, expired-removed]
steps:
  - append: [a=1, a=2]
  - settle
  - advance: 7d
  - settle
  - expect: {offsets: [0, 1]}
  - advance: 1ms
  - settle
  - expect: {offsets: []}
