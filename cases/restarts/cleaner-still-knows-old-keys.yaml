title: Keys from before a restart are still superseded
about: An index of keys that is not rebuilt leaves old values in, or takes them for dead.
guarantees: [superseded-removed, latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, c=1]
  - settle
  - append: [b=2]
  - restart: crash
  - append: [a=2]
  - settle
  - expect: {offsets: [2, 3, 4]}
