"""The client's side of each SASL mechanism."""

import re
import subprocess
from collections.abc import Callable, Generator
from functools import partial
from typing import TYPE_CHECKING

from kafka.net.sasl.scram import ScramClient

from retcon.errors import UsageError
from retcon.targets.kafka.login.names import NO_IAM, TOKEN_AUTH
from retcon.targets.kafka.login.properties import Settings, is_true

if TYPE_CHECKING:
    from retcon.targets.kafka.login.oauth import Tokens

Dialogue = Generator[bytes | None, bytes, None]
"""Yields each token to send and is given the answer, until it yields None. May raise ValueError."""

MECHANISMS = ("PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512", "OAUTHBEARER", "GSSAPI")


def dialogue_for(mechanism: str, settings: Settings) -> Callable[[str], Dialogue]:
    """What starts a dialogue with a broker, given its host's name."""
    if mechanism == "AWS_MSK_IAM":
        raise UsageError(f"sasl.mechanism: {NO_IAM}")
    if mechanism not in MECHANISMS:
        raise UsageError(f"sasl.mechanism must be one of {', '.join(MECHANISMS)}")
    if mechanism == "GSSAPI":
        _prepare_kerberos(settings)
        return partial(_kerberos, settings)
    if mechanism == "OAUTHBEARER":
        from retcon.targets.kafka.login.oauth import Tokens  # Its libraries are slow to load.

        tokens = Tokens(settings)
        return lambda _: _bearer(tokens)
    if "sasl.username" not in settings or "sasl.password" not in settings:
        raise UsageError(f"{mechanism} needs sasl.username and sasl.password, or sasl.jaas.config")
    user, password = settings["sasl.username"], settings["sasl.password"]
    if mechanism == "PLAIN":
        return lambda _: _plain(user, password)
    extensions = b",tokenauth=true" if is_true(settings, TOKEN_AUTH) else b""
    return lambda _: _scram(mechanism, user, password, extensions)


def _plain(user: str, password: str) -> Dialogue:
    yield f"\0{user}\0{password}".encode()
    yield None


def _scram(mechanism: str, user: str, password: str, extensions: bytes) -> Dialogue:
    client = ScramClient(user.replace("=", "=3D").replace(",", "=2C"), password, mechanism)
    first = client.first_message() + extensions
    client.auth_message += extensions  # The proof covers the whole first message.
    try:
        client.process_server_first_message((yield first))
        client.process_server_final_message((yield client.final_message()))
    except KeyError:
        raise ValueError("the broker refused the credentials") from None
    yield None


def _bearer(tokens: "Tokens") -> Dialogue:
    fields = ["n,,", f"auth=Bearer {tokens.current()}", *tokens.extensions, "", ""]
    if refusal := (yield "\x01".join(fields).encode()):
        raise ValueError(f"the broker refused the token: {refusal.decode(errors='replace')}")
    yield None


def _prepare_kerberos(settings: Settings) -> None:
    try:
        import gssapi  # noqa: F401
    except ImportError:
        raise UsageError(
            "sasl.mechanism is GSSAPI, or is not set. That needs: "
            "pip install 'retcon-conformance[kerberos]'"
        ) from None
    if command := settings.get("sasl.kerberos.kinit.cmd"):
        command = re.sub(r"%\{(.+?)\}", lambda match: settings.get(match[1], ""), command)
        subprocess.run(command, shell=True, capture_output=True)  # a ticket may be there anyway


def _kerberos(settings: Settings, host: str) -> Dialogue:
    import gssapi

    service = settings.get("sasl.kerberos.service.name", "kafka")
    try:
        credentials = None
        if keytab := settings.get("sasl.kerberos.keytab"):
            principal = settings.get("sasl.kerberos.principal")
            credentials = gssapi.Credentials(
                name=gssapi.Name(principal, gssapi.NameType.user) if principal else None,
                usage="initiate",
                store={"client_keytab": keytab, "ccache": "MEMORY:retcon"},
            )
        broker = gssapi.Name(f"{service}@{host}", gssapi.NameType.hostbased_service)
        context = gssapi.SecurityContext(name=broker, creds=credentials, usage="initiate")
        answer = yield context.step()
        while not context.complete:
            answer = yield context.step(answer) or b""
        context.unwrap(answer)
        yield context.wrap(b"\x01\0\0\0", False).message  # no security layer, as Kafka has none
    except gssapi.exceptions.GSSError as error:
        raise ValueError(str(error)) from None
    yield None
