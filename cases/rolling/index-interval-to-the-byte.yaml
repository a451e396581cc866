title: An index entry is made once the interval is passed
about: >-
  140 bytes since the last entry are not enough, so every third batch makes one, and five fill the
  index.
guarantees: [active-untouched]
config:
  cleanup.policy: delete
  segment.index.bytes: 40
  index.interval.bytes: 140
steps:
  - repeat:
      times: 18
      steps:
        - append: [k=v]
  - exact: {segments: [0, 16]}
