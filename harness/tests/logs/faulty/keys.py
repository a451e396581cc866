"""Faults in telling keys apart, and in refusing a record that has none."""

import unicodedata
import zlib
from functools import reduce

from logs.faulty.registry import breaks
from logs.parts import int32
from logs.plain import PlainLog
from retcon import Refused


@breaks("latest-survives")
class ComparesKeyPrefixes(PlainLog):
    """Looks at a key's first 16 bytes."""

    def identity(self, key):
        return key[:16]


@breaks("latest-survives")
class ComparesLongKeyPrefixes(PlainLog):
    """Looks at a key's first 1,024 bytes."""

    def identity(self, key):
        return key[:1024]


@breaks("latest-survives")
class SamplesLongKeys(PlainLog):
    """Looks at a key's length, and at 32 bytes from each end."""

    def identity(self, key):
        return len(key), key[:32], key[-32:]


@breaks("latest-survives")
class FoldsKeyCase(PlainLog):
    """Takes `a` and `A` for one key."""

    def identity(self, key):
        return key.lower()


@breaks("latest-survives")
class TrimsKeys(PlainLog):
    """Ignores white space around a key."""

    def identity(self, key):
        return key.strip()


@breaks("latest-survives")
class EndsKeysAtNul(PlainLog):
    """Compares keys as C strings."""

    def identity(self, key):
        return key.partition(b"\0")[0]


@breaks("latest-survives")
class DecodesKeys(PlainLog):
    """Compares keys as text, in which all invalid bytes look alike."""

    def identity(self, key):
        return key.decode(errors="replace")


@breaks("latest-survives")
class NormalisesKeys(PlainLog):
    """Takes composed and decomposed accents for the same."""

    def identity(self, key):
        return unicodedata.normalize("NFC", key.decode(errors="surrogateescape"))


@breaks("latest-survives")
class ComparesKeysAsNumbers(PlainLog):
    """Takes `7` and `007` for one key."""

    def identity(self, key):
        return key.lstrip(b"0") if key.isdigit() else key


@breaks("latest-survives")
class TrustsJavaHashCode(PlainLog):
    """Takes keys with one 32-bit polynomial hash for one key."""

    def identity(self, key):
        return reduce(lambda code, byte: int32(31 * code + byte), key, 1)


@breaks("latest-survives")
class TrustsCrc32(PlainLog):
    """Takes keys with one CRC-32 for one key."""

    def identity(self, key):
        return zlib.crc32(key)


@breaks("latest-survives")
class TrustsShortHash(PlainLog):
    """Keeps 16 bits of a key's hash, which only many keys make collide."""

    def identity(self, key):
        return zlib.crc32(key) % 65521


@breaks("latest-survives")
class DropsEmptyKey(PlainLog):
    """Cleans the empty key away as if there were none."""

    def keeps(self, row, latest):
        return row.key != b"" and super().keeps(row, latest)


@breaks("latest-survives")
class KeylessDisplacesEmptyKey(PlainLog):
    """Counts a keyless record as the empty key's (Liftbridge, klevdb)."""

    def displaces(self, row):
        return row.key is None or super().displaces(row)

    def identity(self, key):
        return key or b""


@breaks("keyless-rejected")
class AcceptsKeyless(PlainLog):
    """Stores a keyless record in a compacted log."""

    def lacks_key(self, records):
        return False


@breaks("keyless-rejected")
class SwallowsKeyless(AcceptsKeyless):
    """Acknowledges a keyless record and drops it (kfake)."""

    def write(self, rows):
        super().write(rows)
        if self.compacts():
            self.chunks[-1].rows = [row for row in self.chunks[-1].rows if row.key is not None]


@breaks("keyless-rejected")
class ChecksFirstKeyOnly(PlainLog):
    """Looks for a key in a batch's first record only."""

    def lacks_key(self, records):
        return super().lacks_key(records[:1])


@breaks("keyless-rejected")
class StoresUpToKeyless(PlainLog):
    """Refuses the batch, but has stored the records before the keyless one."""

    def append(self, records, txn):
        keys = [record.key for record in records]
        if self.lacks_key(records) and keys[0] is not None and txn is None:
            super().append(records[: keys.index(None)], txn)
        return super().append(records, txn)


@breaks("keyless-rejected")
class AcceptsKeylessUnderBothPolicies(PlainLog):
    """Asks for keys only if the policy is exactly `compact`."""

    def lacks_key(self, records):
        return not self.deletes() and super().lacks_key(records)


@breaks("keyless-rejected")
class AcceptsKeylessAfterPolicyChange(PlainLog):
    """Asks for keys only if the log was compacted from the first."""

    def lacks_key(self, records):
        born_compacted = "compact" in self.first_config.get("cleanup.policy", "")
        return born_compacted and super().lacks_key(records)


@breaks("keyless-rejected")
class AcceptsKeylessTombstone(PlainLog):
    """Lets through a record that has neither key nor value."""

    def lacks_key(self, records):
        return super().lacks_key([record for record in records if record.value is not None])


@breaks("expect")
class RefusesEmptyKey(PlainLog):
    """Refuses the empty key as if there were none."""

    def admit(self, records):
        if self.compacts() and any(record.key == b"" for record in records):
            raise Refused("invalid-record", "a compacted log needs keys")
        super().admit(records)
