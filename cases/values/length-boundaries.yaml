title: Values whose lengths need one more byte to write down
about: >-
  Lengths on both sides of 64, 128, 256 and 8,192 cross the limits of a varint or a single byte, in
  a batch that is then rebuilt.
guarantees: [records-intact]
config:
  cleanup.policy: compact
steps:
  - batch:
      - x=old
      - {key: a, value: {size: 63}}
      - {key: b, value: {size: 64}}
      - {key: c, value: {size: 127}}
      - {key: d, value: {size: 128}}
      - {key: e, value: {size: 255}}
      - {key: f, value: {size: 256}}
      - {key: g, value: {size: 8191}}
      - {key: h, value: {size: 8192}}
      - x=new
  - settle
  - expect: {absent: [0], present: [1, 8, 9]}
