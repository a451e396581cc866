steps:
  - append:
      - {key: 007, value: 1.10, at: -2d, headers: [hop=a, hop=b]}
      - {key: {hex: 00ff}, value: {text: big, size: 8}, timestamp: none}
  - expect: {state: [007=1.10, {key: {hex: 00ff}, value: big.....}]}
