title: The toy six-record model
about: >-
  Three users, five records in a closed segment and one in the active one. A pass keeps user-2's
  first address, since its successor is still active, and keeps user-3's tombstone for
  delete.retention.ms. The textbook's last step needs a forced pass.
guarantees: [latest-survives, offsets-preserved, order-preserved, tombstone-visible, active-untouched]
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
  - expect: {state: {user-1: new address, user-2: second address}, present: [2, 4, 5]}
  - exact: {offsets: [1, 2, 4, 5]}
  - advance: 25h
  - clean: force
  - expect: {state: {user-1: new address, user-2: second address}, present: [2, 5], end: 6}
  - exact: {offsets: [1, 2, 5]}
