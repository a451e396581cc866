"""From the user's client settings to TLS and SASL.

No message here repeats a value. Any may be a secret, or have one in it by a slip.
"""

import re
from collections.abc import Sequence
from pathlib import Path

from retcon.errors import UsageError
from retcon.targets.kafka.login import names, properties, sasl
from retcon.targets.kafka.login.tls import tls_context

PROTOCOLS = ("PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL")
_PRIVATE = re.compile(r"password|passphrase|secret|username|\.config$|\.pem$|key$")


class Login:
    """How to connect. Raises UsageError for a bad setting. Flags win over the file."""

    def __init__(self, flags: Sequence[str] = (), file: Path | None = None) -> None:
        given = properties.read(flags, file)
        self._settings = settings = given.settings
        self.skipped = [name for name in settings if name not in names.USED] + given.unknown
        """The names of settings that have no bearing on retcon's client."""
        _refuse_foreign_classes(settings)
        self.client_id = settings.get("client.id", "retcon")
        protocol = settings.get("security.protocol", "PLAINTEXT").strip().upper()
        if protocol not in PROTOCOLS:
            raise UsageError(f"security.protocol must be one of {', '.join(PROTOCOLS)}")
        self.tls = tls_context(settings) if protocol.endswith("SSL") else None
        self.mechanism = None
        if protocol.startswith("SASL"):
            self.mechanism = settings.get("sasl.mechanism", "GSSAPI").strip().upper()
            self.dialogue = sasl.dialogue_for(self.mechanism, settings)

    def redact(self, text: str) -> str:
        """A broker's words, less any credentials that it quotes."""
        values = [value for name, value in self._settings.items() if _PRIVATE.search(name)]
        for value in sorted(filter(None, values), key=len, reverse=True):
            text = re.sub(rf"(?<!\w){re.escape(value)}(?!\w)", "[hidden]", text)
        return text


def _refuse_foreign_classes(settings: properties.Settings) -> None:
    """To skip such a class would be to log in otherwise than the file says."""
    for name, known in names.CLASSES.items():
        if (value := settings.get(name)) and value not in known:
            is_iam = value.startswith("software.amazon.msk")
            cause = names.NO_IAM if is_iam else "retcon cannot run a Java class of this name"
            raise UsageError(f"{name}: {cause}")
