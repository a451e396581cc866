"""An adapter for process protocol 1. It dies of any operation that version 1 lacked.

Its log has two faults, which the baseline lists: a tombstone goes in the first pass, and a record
without a key is accepted under `compact`.
"""

import json
import sys

CAPABILITIES = ["clock", "roll", "clean", "retain", "timestamps", "headers"]


class Adapter:
    def hello(self, request):
        assert request["protocol"] == 1
        return {"protocol": 1, "name": "adapter", "version": "1.0", "capabilities": CAPABILITIES}

    def open(self, request):
        config = request["config"]
        if config.keys() - {"cleanup.policy", "delete.retention.ms"}:
            return {"error": "unsupported", "message": "only compaction"}
        self.compacts = "compact" in config.get("cleanup.policy", "")
        self.records, self.end, self.active = [], 0, 0
        return {}

    def append(self, request):
        offsets = range(self.end, self.end + len(request["records"]))
        self.records += [r | {"offset": self.end + i} for i, r in enumerate(request["records"])]
        self.end = offsets.stop
        return {"offsets": list(offsets)}

    def read(self, request):
        assert request["isolation"] in ("committed", "uncommitted")
        if not 0 <= request["from"] <= self.end:
            return {"error": "out-of-range", "message": "no such offset"}
        return {"records": [r for r in self.records if r["offset"] >= request["from"]][:2]}

    def describe(self, request):
        return {"start": 0, "end": self.end}

    def roll(self, request):
        self.active = self.end

    def clean(self, request):
        if self.compacts:
            latest = {r["key"]: r for r in self.records if r["offset"] < self.active}
            self.records = [
                r
                for r in self.records
                if r["offset"] >= self.active or (latest[r["key"]] is r and r["value"] is not None)
            ]

    def set_time(self, request):
        pass

    def retain(self, request):
        pass


adapter = Adapter()
for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps(getattr(adapter, request["op"])(request) or {}), flush=True)
