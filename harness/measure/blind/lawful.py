"""Correct logs of unusual design."""

from correct import Correct

from retcon import Shape


class Nibbler(Correct):
    """Expires record by record, and moves the start up to the oldest record after a pass."""

    def retain(self):
        super().retain()
        limit = self.s["retention.ms"]
        if self.s["delete"] and limit >= 0:
            for batch in self.scan(self.start):
                if batch.marker:
                    return
                for record in self.tail(batch, self.start):
                    if record.timestamp < 0 or self.now - record.timestamp <= limit:
                        return
                    self.move_start(record.offset + 1)

    def run_pass(self, count, since):
        super().run_pass(count, since)
        for batch in self.scan(self.start):
            self.move_start(batch.records[0].offset if batch.records else batch.base)
            break


class Secretive(Correct):
    """Hides segments and batches, rolls at restarts, trims and retries, and cleans at each look."""

    capabilities = tuple(c for c in Correct.capabilities if c not in ("segments", "batches"))

    def describe(self):
        return Shape(self.start, self.end)

    def restart(self, crash):
        super().restart(crash)
        self.roll()

    def delete_records(self, before):
        super().delete_records(before)
        self.roll()

    def duplicate(self, producer):
        if offsets := super().duplicate(producer):
            self.roll()
        return offsets

    def clean(self, force):
        super().clean(True)


LAWFUL = [Nibbler, Secretive]
