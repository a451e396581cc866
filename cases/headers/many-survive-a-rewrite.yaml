title: Seventy headers survive a rewrite
about: That is more than a fixed array is likely to hold, and their count takes a second byte.
guarantees: [records-intact]
config:
  cleanup.policy: compact
steps:
  - batch:
      - a=1
      - key: a
        value: 2
        headers:
          [h=0, h=1, h=2, h=3, h=4, h=5, h=6, h=7, h=8, h=9, h=10, h=11, h=12, h=13, h=14, h=15,
          h=16, h=17, h=18, h=19, h=20, h=21, h=22, h=23, h=24, h=25, h=26, h=27, h=28, h=29, h=30,
          h=31, h=32, h=33, h=34, h=35, h=36, h=37, h=38, h=39, h=40, h=41, h=42, h=43, h=44, h=45,
          h=46, h=47, h=48, h=49, h=50, h=51, h=52, h=53, h=54, h=55, h=56, h=57, h=58, h=59, h=60,
          h=61, h=62, h=63, h=64, h=65, h=66, h=67, h=68, h=69]
  - settle
  - expect: {offsets: [1]}
