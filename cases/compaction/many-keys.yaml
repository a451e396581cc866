title: More than a thousand keys, with old values at both ends
about: >-
  Enough keys to collide in a 16-bit hash and to overflow a table of 1,024 slots. The duplicates
  come first and last, so a map that gives up or evicts misses one.
guarantees: [latest-survives, superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [first=old, last=older]
  - repeat:
      times: 110
      steps:
        - batch: ["a{i}=1", "b{i}=1", "c{i}=1", "d{i}=1", "e{i}=1",
                  "{i}f=1", "{i}g=1", "{i}h=1", "{i}i=1", "{i}j=1"]
  - append: [last=old, first=new, last=new]
  - settle
  - expect: {absent: [0, 1, 1102], present: [2, 1101, 1103, 1104]}
