title: A reader that polls after each append sees every record
about: >-
  Each value of one key is read while it is the latest. That the cleaner removes it a moment later
  makes no difference to this reader.
guarantees: [active-untouched, latest-survives, reads-consistent]
config:
  cleanup.policy: compact
  min.cleanable.dirty.ratio: 0
steps:
  - repeat:
      times: 5
      steps:
        - append: ["price={i}"]
        - clean
        - expect: {from: "{i}", offsets: ["{i}"], state: {price: "{i}"}}
        - roll
  - exact: {offsets: [3, 4]}
