title: Keys may hold zero bytes
about: As C strings, or padded to a fixed width, several of these are equal.
guarantees: [latest-survives, superseded-removed, records-intact]
config:
  cleanup.policy: compact
steps:
  - append:
      - {key: {hex: "610062"}, value: 1}
      - {key: {hex: "610063"}, value: 2}
      - {key: {hex: "6100"}, value: 3}
      - {key: a, value: 4}
      - {key: {hex: "0061"}, value: 5}
      - {key: {hex: "00"}, value: 6}
      - {key: {hex: "0000"}, value: 7}
      - {key: "", value: 8}
      - {key: {hex: "610062"}, value: 9}
  - settle
  - expect: {offsets: [1, 2, 3, 4, 5, 6, 7, 8]}
