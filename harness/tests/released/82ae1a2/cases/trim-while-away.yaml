title: A replica learns of a delete-records that it missed
about: >-
  The cut lies among the records that the follower has, and the start must not fall back
  when it leads.
guarantees: [replicas-agree, prefix-only]
config:
  cleanup.policy: delete
steps:
  - replicas: 2
  - batch: [a=1, b=1, c=1]
  - away: 2
  - append: [d=1]
  - delete-records: 2
  - back: 2
  - lead: 2
  - expect: {offsets: [2, 3], start: 2}
