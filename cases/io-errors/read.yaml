title: A file call fails during a read
about: The read may be refused. It must not skip a segment, or report the end of the log.
guarantees: [reads-consistent]
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - roll
  - append: [c=1]
  - interrupt: {read: 0}
    by: error
  - append: [d=1]
  - recover
  - expect: {offsets: [0, 1, 2, 3]}
