"""One socket to one broker, which carries one request at a time."""

import math
import select
import socket
import ssl
import struct
from typing import Any, NamedTuple

from kafka.protocol.metadata import ApiVersionsRequest
from kafka.protocol.sasl import SaslAuthenticateRequest, SaslHandshakeRequest

from retcon.targets.kafka.login import Login
from retcon.targets.kafka.wire.errors import (
    BrokerError,
    LoginFailed,
    NoAnswer,
    NotOffered,
    Unreachable,
    WireError,
    check,
)
from retcon.timing import REAL_TIME

CONNECT_SECONDS = 4.0
FRESH_SECONDS = 0.05
MAX_RESPONSE_BYTES = 2**28
"""A greater length means that the other side speaks something else, such as TLS or HTTP."""
_LENGTH = struct.Struct(">i")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Connection:
    """Connects, logs in and learns the broker's API versions. Raises Unreachable or LoginFailed."""

    def __init__(self, address: Address, login: Login, timeout: float) -> None:
        self.address = address
        self.versions: dict[int, range] = {}
        self._login = login
        self._correlation = 0
        self._expires, self._answered_at = math.inf, -math.inf
        self.muted_until = -math.inf
        """A broker that has throttled a request reads no more from its socket until then."""
        self._socket = _connected(address, login, timeout)
        try:
            self._greet(timeout)
        except BaseException:
            self.close()
            raise

    @property
    def is_usable(self) -> bool:
        """An idle connection has something to read only if the broker has hung up."""
        now = REAL_TIME.monotonic()
        if self._socket.fileno() < 0 or now > self._expires:
            return False
        if now - self._answered_at < FRESH_SECONDS:
            return True
        poll = select.poll()
        poll.register(self._socket, select.POLLIN)
        return not poll.poll(0)

    def version(self, kind: Any, least: int = 0, most: int | None = None) -> int | None:
        """The newest version of a request, within those bounds, that both sides speak."""
        theirs = self.versions.get(kind.API_KEY, range(0))
        newest = min(theirs.stop - 1, kind.max_version if most is None else most)
        return newest if newest >= max(least, theirs.start) else None

    def call(self, request: Any, timeout: float, least: int = 0, most: int | None = None) -> Any:
        """After NoAnswer the connection is closed."""
        if (version := self.version(request, least, most)) is None:
            name = request.name.removesuffix("Request") + (f" version {least}" if least else "")
            raise NotOffered(name)
        response = self._exchange(request, version, timeout)
        self.muted_until = REAL_TIME.monotonic() + throttle_ms(response) / 1000
        return response

    def close(self) -> None:
        self._socket.close()

    def _exchange(self, request: Any, version: int, timeout: float) -> Any:
        self._correlation += 1
        request.API_VERSION = version
        request.with_header(self._correlation, self._login.client_id)
        answer = self._round_trip(request.encode(header=True, framed=True), timeout)
        try:
            response = request.header.get_response_class().decode(answer, header=True)
            if response.header.correlation_id != self._correlation:
                raise ValueError("it answers another request")
        except Exception as error:  # the decoder raises whatever bad bytes lead it to
            self.close()
            raise WireError(
                f"{self.address} gave a malformed answer to {request.name} v{version}: {error}"
            ) from None
        return response

    def _round_trip(self, frame: bytes, timeout: float) -> bytes:
        """In few system calls, since a thread must win Python's lock back after each."""
        try:
            if self._socket.gettimeout() != timeout:
                self._socket.settimeout(timeout)
            self._socket.sendall(frame)
            received = self._receive(b"", _LENGTH.size)
            (length,) = _LENGTH.unpack_from(received)
            if not 0 <= length <= MAX_RESPONSE_BYTES:
                raise ConnectionError("its answer is not in Kafka's protocol")
            received = self._receive(received, _LENGTH.size + length)
        except OSError as error:
            self.close()
            raise NoAnswer(f"{self.address}: {_cause(error)}") from None
        self._answered_at = REAL_TIME.monotonic()
        return received[_LENGTH.size :]

    def _receive(self, received: bytes, size: int) -> bytes:
        pieces, missing = [received], size - len(received)
        while missing > 0:
            if not (piece := self._socket.recv(max(min(missing, 2**22), 2**16))):
                raise ConnectionError("the broker closed the connection")
            pieces.append(piece)
            missing -= len(piece)
        return b"".join(pieces)

    def _greet(self, timeout: float) -> None:
        try:
            response = self._exchange(ApiVersionsRequest(), 0, timeout)
            check(response.error_code)
        except NoAnswer as error:
            raise Unreachable(str(error)) from None
        for api in response.api_keys:
            self.versions[api.api_key] = range(api.min_version, api.max_version + 1)
        if self._login.mechanism:
            self._authenticate(self._login.mechanism, timeout)

    def _authenticate(self, mechanism: str, timeout: float) -> None:
        try:
            handshake = self.call(SaslHandshakeRequest(mechanism=mechanism), timeout)
            check(handshake.error_code, f"it offers {', '.join(handshake.mechanisms) or 'none'}")
            dialogue = self._login.dialogue(self.address.host)
            token: bytes | None = next(dialogue)
            while token is not None:
                token = dialogue.send(self._send_token(token, handshake.version, timeout))
        except NoAnswer as error:  # before 1.0, hanging up is how a broker refuses a login
            raise Unreachable(f"{error} during SASL authentication") from None
        except (BrokerError, ValueError) as error:
            cause = self._login.redact(str(error))
            raise LoginFailed(f"{self.address}: SASL authentication failed: {cause}") from None

    def _send_token(self, token: bytes, handshake_version: int, timeout: float) -> bytes:
        if handshake_version == 0:
            return self._round_trip(_LENGTH.pack(len(token)) + token, timeout)
        response = self.call(SaslAuthenticateRequest(auth_bytes=token), timeout)
        check(response.error_code, response.error_message)
        if response.session_lifetime_ms > 0:
            self._expires = REAL_TIME.monotonic() + 0.8 * response.session_lifetime_ms / 1000
        return bytes(response.auth_bytes or b"")


def throttle_ms(response: Any) -> int:
    return getattr(response, "throttle_time_ms", 0) or 0


def _connected(address: Address, login: Login, timeout: float) -> socket.socket:
    try:
        plain = socket.create_connection(address, min(timeout, CONNECT_SECONDS))
        plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        plain.settimeout(timeout)
        return login.tls.wrap_socket(plain, server_hostname=address.host) if login.tls else plain
    except ssl.SSLCertVerificationError as error:
        raise LoginFailed(f"{address}: its certificate is not trusted: {_cause(error)}") from None
    except (OSError, UnicodeError) as error:
        raise Unreachable(f"{address}: {_cause(error)}") from None


def _cause(error: Exception) -> str:
    if isinstance(error, ssl.SSLError):
        return f"TLS: {getattr(error, 'verify_message', None) or error.reason or error}"
    return getattr(error, "strerror", None) or str(error)
