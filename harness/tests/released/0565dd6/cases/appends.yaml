steps:
  - append: [a=1, b=null, =2, null=3]
  - batch: [a=, "c=4=5"]
  - advance: 1.5h
  - expect: {offsets: [0, 1, 2, 3, 4, 5], start: 0, end: 6}
  - expect: {from: 9, error: out-of-range}
  - expect: {from: 9, reset: latest, offsets: []}
