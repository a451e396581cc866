config: {cleanup.policy: compact}
steps:
  - repeat:
      times: 100
      steps:
        - append: ["counter={i}"]
        - expect: {from: "{i}", state: {counter: "{i}"}}
  - settle
  - expect: {state: {counter: 99}, absent: [0, 98]}
