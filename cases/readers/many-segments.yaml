title: Reads are in order across more than ten segments
about: >-
  Sorted as text, base 10 comes before base 2. A search over segments also has more than one step to
  get wrong.
guarantees: [reads-consistent, order-preserved]
config:
  cleanup.policy: delete
  segment.bytes: 140
steps:
  - repeat:
      times: 26
      steps:
        - append: [k=v]
  - expect: {from: 9, present: [9, 10, 25], absent: [8]}
  - expect: {from: 20, offsets: [20, 21, 22, 23, 24, 25]}
  - exact: {segments: [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24]}
