from retcon import Log, Refused, Shape, Stored


class MyLog(Log):
    name, version = "mylog", "0.1"
    capabilities = ("clock", "roll", "clean", "retain")

    def open(self, config, now):
        if unknown := config.keys() - {"cleanup.policy", "retention.ms"}:
            raise Refused("unsupported", ", ".join(sorted(unknown)))
        if config.get("cleanup.policy", "delete") != "delete":
            raise Refused("unsupported", "no policy but delete")
        self.retention = int(config.get("retention.ms", 604_800_000))
        self.now, self.start, self.records = now, 0, []

    def append(self, records, txn):
        first = len(self.records)
        for record in records:
            self.records.append(Stored(len(self.records), record.key, record.value, self.now))
        return range(first, len(self.records))

    def read(self, offset, committed):
        if not self.start <= offset <= len(self.records):
            raise Refused("out-of-range")
        return self.records[offset:]

    def describe(self):
        return Shape(self.start, len(self.records))

    def set_time(self, now):
        self.now = now

    def retain(self):
        for record in self.records[self.start :]:
            if 0 <= self.retention < self.now - record.timestamp:
                self.start += 1

    def roll(self):
        pass  # it has no segments

    def clean(self, force):
        pass  # and nothing to compact
