title: Two keys with the same MD5 digest are different keys
about: >-
  The keys, found by Marc Stevens, differ in their 22nd byte. Kafka's cleaner compares only digests,
  so the second record supersedes the first.
guarantees: [latest-survives]
config:
  cleanup.policy: compact
steps:
  - append:
      - TEXTCOLLBYfGiJUETHQ4hAcKSMd5zYpgqf1YRDhkmxHkhPWptrkoyz28wnI9V0aHeAuaKnak=1
      - TEXTCOLLBYfGiJUETHQ4hEcKSMd5zYpgqf1YRDhkmxHkhPWptrkoyz28wnI9V0aHeAuaKnak=2
  - roll
  - clean
