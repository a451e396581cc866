title: Why did my single-key topic go empty while it was idle?
about: The policy includes delete, which takes an expired segment even if it holds a latest value.
guarantees: [retention-respected, latest-survives]
config: {cleanup.policy: "compact,delete", retention.ms: 7d}
steps:
  - append: [leader=node-1]
  - advance: 8d
  - retain
  - exact: {offsets: [], start: 1}
