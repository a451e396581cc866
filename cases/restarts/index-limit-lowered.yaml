title: The log reopens after segment.index.bytes was lowered below its active index
about: Kafka 4.4.0 fails to load such a log.
guarantees: [offsets-preserved]
config: {index.interval.bytes: 0}
steps:
  - skip: 1  # No live broker can skip, which keeps this case from stopping one for good.
  - repeat: {times: 8, steps: [{append: ["k{i}=1"]}, {advance: 1ms}]}
  - configure: {segment.index.bytes: 24}
  - restart
  - append: [z=1]
  - expect: {start: 0, end: 9}
