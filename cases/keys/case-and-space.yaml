title: Keys that differ in case or white space are different
about: A cleaner that folds case or trims its keys merges some of these.
guarantees: [latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [key=1, Key=2, KEY=3, "key =4", " key=5", "key\n=6", "key\t=7", " =8", "=9", key=10]
  - settle
  - expect: {offsets: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
