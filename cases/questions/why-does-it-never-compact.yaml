title: Why does my compacted topic never compact?
about: All of it is in the active segment, which by default stays open for a week or a gibibyte.
guarantees: [active-untouched, latest-survives]
config: {cleanup.policy: compact}
steps:
  - append: [k=1, k=2, k=3]
  - advance: 3d
  - clean
  - expect: {state: {k: 3}}
  - exact: {offsets: [0, 1, 2]}
