title: LogAppendTime replaces a backdated timestamp
about: kfake and Tansu have accepted the setting and ignored it.
guarantees: [records-intact]
config: {cleanup.policy: delete, message.timestamp.type: LogAppendTime}
steps:
  - append: [{key: a, value: 1, at: -2h}]
