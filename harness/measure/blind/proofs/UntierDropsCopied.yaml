config: {remote.storage.enable: true}
steps:
  - append: ["a=1"]
  - roll
  - append: ["b=1"]
  - copy
  - configure: {remote.storage.enable: false, remote.log.delete.on.disable: true}
