title: Reads find their place in a long segment that has shrunk
about: >-
  Every other record goes, so index entries from before the pass point to the wrong places. There
  are more survivors than fit a small page.
guarantees: [reads-consistent, offsets-preserved]
config:
  cleanup.policy: compact
steps:
  - repeat:
      times: 130
      steps:
        - batch: ["key-{i}=a value that is long enough to fill the index", "hot={i}"]
  - settle
  - expect: {from: 129, present: [130, 258, 259], absent: [128, 131]}
  - expect: {from: 255, offsets: [256, 258, 259]}
