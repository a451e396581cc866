title: A log that is killed during its first append opens again
about: Its files may be missing, empty, or hold only part of a header.
guarantees: [records-intact]
steps:
  - interrupt: {append: [a=1]}
  - append: [b=1]
  - recover
  - expect: {offsets: [0, 1]}
