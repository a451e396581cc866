title: A log that loses power before its first flush opens again
about: Its files may be missing, empty or full of zeros.
guarantees: [records-intact]
steps:
  - interrupt: {append: [a=1]}
    by: power
  - append: [b=1]
  - flush
  - recover: power
  - expect: {offsets: [0, 1]}
