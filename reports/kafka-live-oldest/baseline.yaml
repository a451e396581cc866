format: 1
known:
  "trimming/under-an-empty-policy":
    verdict: fail
    guarantees: [expect]
    reason: "Kafka 4.0 allows delete-records only if cleanup.policy includes delete. Kafka 4.4 allows it under an empty policy too."
