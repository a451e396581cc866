"""The TLS context that the settings describe."""

import secrets
import ssl
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from retcon.errors import UsageError
from retcon.targets.kafka.login.properties import Settings, file_named_by, is_true

_VERSIONS = {"TLSv1.2": ssl.TLSVersion.TLSv1_2, "TLSv1.3": ssl.TLSVersion.TLSv1_3}


def tls_context(settings: Settings) -> ssl.SSLContext:
    context = trusting(settings, "ssl.ca")
    algorithm = settings.get("ssl.endpoint.identification.algorithm", "https").strip().lower()
    if algorithm not in ("https", "none", ""):
        raise UsageError("ssl.endpoint.identification.algorithm must be https, none or empty")
    verifies = is_true(settings, "enable.ssl.certificate.verification", default=True)
    context.check_hostname = verifies and algorithm == "https"
    context.verify_mode = ssl.CERT_REQUIRED if verifies else ssl.CERT_NONE
    if crl := settings.get("ssl.crl.location"):
        with blaming("ssl.crl.location"):
            context.load_verify_locations(crl)
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_LEAF
    # The Java client's names for suites mean nothing to OpenSSL, which then makes its own choice.
    if (suites := settings.get("ssl.cipher.suites")) and not suites.startswith(("TLS_", "SSL_")):
        with blaming("ssl.cipher.suites"):
            context.set_ciphers(suites)
    if enabled := settings.get("ssl.enabled.protocols"):
        versions = [version for name, version in _VERSIONS.items() if name in enabled]
        if not versions:
            raise UsageError(f"ssl.enabled.protocols must have {' or '.join(_VERSIONS)}")
        context.minimum_version, context.maximum_version = versions[0], versions[-1]
    _identify(context, settings)
    return context


def trusting(settings: Settings, prefix: str) -> ssl.SSLContext:
    """A context that trusts what `prefix`.location and .pem name, or else what the system does."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN  # as Java, trust whatever is listed
    location = settings.get(f"{prefix}.location", "")
    location = "" if location == "probe" else location
    stores = [f"{prefix}.pem", *(["ssl.truststore.location"] if prefix == "ssl.ca" else [])]
    if location:
        with blaming(f"{prefix}.location"):
            folder = Path(location).is_dir()
            context.load_verify_locations(*((None, location) if folder else (location, None)))
    for name in filter(settings.get, stores):
        from retcon.targets.kafka.login import keystores

        with blaming(name):
            password = settings.get("ssl.truststore.password")
            trusted = keystores.certificates(_content(settings, name), password)
            context.load_verify_locations(cadata=trusted.decode())
    if not location and not any(map(settings.get, stores)):
        context.load_default_certs()
    return context


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """A library's own message may quote the value, so only its kind is passed on."""
    try:
        yield
    except (ssl.SSLError, ValueError, TypeError):
        raise UsageError(f"{name} cannot be used: its form or its password is wrong") from None
    except OSError as error:
        raise UsageError(f"{name}: cannot read its file: {error.strerror}") from None


def _identify(context: ssl.SSLContext, settings: Settings) -> None:
    """Give it the client's own key and certificates, if there are any."""
    store = ["ssl.keystore.location"]
    keys = list(filter(settings.get, [*store, "ssl.key.pem", "ssl.key.location"]))
    chains = list(filter(settings.get, [*store, "ssl.certificate.pem", "ssl.certificate.location"]))
    if not keys:
        return
    from retcon.targets.kafka.login import keystores

    store_password = settings.get("ssl.keystore.password")
    with blaming(keys[0]):
        key, chain = keystores.identity(
            _content(settings, keys[0]), store_password, settings.get("ssl.key.password")
        )
    if not chains:  # a key alone identifies nobody
        return
    if chains[0] not in store:
        with blaming(chains[0]):
            chain = keystores.certificates(_content(settings, chains[0]), None)
    # Python takes a key only from a file, so it goes there under a password that nobody else has.
    password = secrets.token_hex().encode()
    with tempfile.NamedTemporaryFile() as file:
        file.write(keystores.encrypted(key, password) + chain)
        file.flush()
        try:
            context.load_cert_chain(file.name, password=password)
        except ssl.SSLError:
            raise UsageError(f"the key in {keys[0]} does not go with its certificate") from None


def _content(settings: Settings, name: str) -> bytes:
    return settings[name].encode() if name.endswith(".pem") else file_named_by(settings, name)
