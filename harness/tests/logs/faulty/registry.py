"""Files each faulty log under the guarantee that it breaks."""

from logs.plain import PlainLog

FAULTY: dict[str, type[PlainLog]] = {}


def breaks(*guarantees):
    """Sets the log's `breaks`: the guarantee, then any other that names the fault as truly.

    `expect` stands for a step that is wrongly refused, and `exact` for a fault that breaks no
    guarantee and shows only as a difference from Kafka.
    """

    def register(log):
        assert log.__name__ not in FAULTY
        log.breaks = guarantees
        FAULTY[log.__name__] = log
        return log

    return register


class IgnoresChange(PlainLog):
    """Goes on using the value that one setting had when the log was opened."""

    stuck: str

    def configure(self, config):
        self.validated(config)
        self.config = {**self.config, **{k: v for k, v in config.items() if k != self.stuck}}


class MisreadsSetting(PlainLog):
    """Takes one setting for another number than it is."""

    setting: str

    def misread(self, value):
        raise NotImplementedError

    def limit(self, name):
        value = super().limit(name)
        return self.misread(value) if name == self.setting else value
