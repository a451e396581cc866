"""The signed statement with which a client proves itself to an identity provider (RFC 7523)."""

import json
import uuid
from typing import Any

import jwt
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from retcon.errors import UsageError
from retcon.targets.kafka.login.keystores import pem_key
from retcon.targets.kafka.login.properties import Settings, file_named_by, is_true
from retcon.targets.kafka.login.tls import blaming
from retcon.timing import REAL_TIME

PREFIX = "sasl.oauthbearer.assertion."


def assertion(settings: Settings) -> str:
    if f"{PREFIX}file" in settings:
        return file_named_by(settings, f"{PREFIX}file").decode().strip()
    template: dict[str, Any] = {}
    if f"{PREFIX}jwt.template.file" in settings:
        template = json.loads(file_named_by(settings, f"{PREFIX}jwt.template.file"))
    header = template.get("header", {})
    header["alg"] = settings.get(f"{PREFIX}algorithm", header.get("alg", "RS256"))
    claims = template.get("payload", {}) | _claims(settings)
    key = _key(settings)
    try:
        return jwt.encode(claims, key, header["alg"], header)
    except (jwt.PyJWTError, NotImplementedError, TypeError):
        raise UsageError(f"{PREFIX}algorithm does not go with the private key") from None


def seconds_in(text: str, name: str) -> int:
    if not text.isdecimal():
        raise UsageError(f"{name} must be a number")
    return int(text)


def _claims(settings: Settings) -> dict[str, Any]:
    now = REAL_TIME.now_ms() // 1000
    expiry, lead = f"{PREFIX}claim.exp.seconds", f"{PREFIX}claim.nbf.seconds"
    claims: dict[str, Any] = {
        "iat": now,
        "exp": now + seconds_in(settings.get(expiry, "300"), expiry),
        "nbf": now - seconds_in(settings.get(lead, "60"), lead),
    }
    for claim in ("iss", "sub", "aud"):
        if value := settings.get(f"{PREFIX}claim.{claim}"):
            claims[claim] = value
    if is_true(settings, f"{PREFIX}claim.jti.include"):
        claims["jti"] = str(uuid.uuid4())
    return claims


def _key(settings: Settings) -> rsa.RSAPrivateKey | ec.EllipticCurvePrivateKey:
    file, inline = f"{PREFIX}private.key.file", f"{PREFIX}private.key.pem"
    with blaming(file if file in settings else inline):
        pem = (
            file_named_by(settings, file) if file in settings else settings.get(inline, "").encode()
        )
        key = pem_key(pem, settings.get(f"{PREFIX}private.key.passphrase"))
        if not isinstance(key, rsa.RSAPrivateKey | ec.EllipticCurvePrivateKey):
            raise ValueError("neither RSA nor EC")
    return key
