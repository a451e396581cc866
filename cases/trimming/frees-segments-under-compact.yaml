title: Trimmed segments are freed after the policy has lost delete
about: The sweep below the start offset runs under any policy.
guarantees: [expired-removed]
config:
  cleanup.policy: delete
steps:
  - append: [a=1, b=1]
  - roll
  - append: [c=1]
  - delete-records: 2
  - configure: {cleanup.policy: compact}
  - settle
  - expect: {offsets: [2]}
  - exact: {segments: [2, 3]}
