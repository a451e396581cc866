title: A reader that retention has overtaken is told so
about: Skipping ahead in silence would hide the loss. The start offset itself is still in range.
guarantees: [reads-consistent, prefix-only]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [a=1, b=1]
  - settle
  - advance: 2h
  - append: [c=1]
  - settle
  - expect: {from: 0, error: out-of-range}
  - expect: {from: 1, error: out-of-range}
  - expect: {from: 2, offsets: [2]}
  - expect: {from: 1, reset: earliest, offsets: [2]}
  - expect: {from: 1, reset: latest, offsets: []}
