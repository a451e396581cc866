title: A batch of seventy records keeps its last few
about: From the 65th record on, the offset within the batch takes two bytes.
guarantees: [offsets-preserved, superseded-removed, reads-consistent]
config:
  cleanup.policy: compact
steps:
  - batch: [k=0, a=1, b=2, c=3, a=4, b=5, c=6, a=7, b=8, c=9, a=10, b=11, c=12, a=13, b=14, c=15,
            a=16, b=17, c=18, a=19, b=20, c=21, a=22, b=23, c=24, a=25, b=26, c=27, a=28, b=29,
            c=30, a=31, b=32, c=33, a=34, b=35, c=36, a=37, b=38, c=39, a=40, b=41, c=42, a=43,
            b=44, c=45, a=46, b=47, c=48, a=49, b=50, c=51, a=52, b=53, c=54, a=55, b=56, c=57,
            a=58, b=59, c=60, a=61, b=62, x=63, y=64, b=65, c=66, a=67, b=68, c=69]
  - settle
  - expect: {offsets: [0, 63, 64, 67, 68, 69]}
