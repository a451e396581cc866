title: The toy model, left alone
about: >-
  Nothing makes the log dirty after the first pass, so no second pass comes and the expired
  tombstone stays. Once new data closes the active segment, one pass takes both the tombstone and
  user-2's first address, and the textbook's middle stage is never seen.
guarantees: [latest-survives, tombstone-visible, active-untouched]
config:
  cleanup.policy: compact
  delete.retention.ms: 1d
steps:
  - append:
      - user-1=old address
      - user-2=first address
      - user-1=new address
      - user-3=an address
      - user-3=null
  - roll
  - append: [user-2=second address]
  - clean
  - advance: 30d
  - clean
  - expect: {state: {user-1: new address, user-2: second address}}
  - exact: {offsets: [1, 2, 4, 5]}
  # The first write rolls the month-old segment. These bytes lift the dirty ratio above 0.5.
  - append: [{key: user-4, value: {text: a long address, size: 200}}]
  - roll
  - clean
  - expect: {present: [2, 5, 6]}
  - exact: {offsets: [2, 5, 6]}
