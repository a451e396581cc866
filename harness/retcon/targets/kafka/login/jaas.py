"""A Java client's `sasl.jaas.config` line, as the settings that librdkafka has for the same."""

import re

from retcon.errors import UsageError
from retcon.targets.kafka.login.names import NO_IAM, TOKEN_AUTH

_WORD = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^\s;"'][^\s;]*)"""
_OPTION = re.compile(rf"([\w.$-]+)\s*=\s*({_WORD})", re.DOTALL)
_ESCAPES = {"a": "\a", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}
_SETTINGS = {
    "username": "sasl.username",
    "password": "sasl.password",
    "principal": "sasl.kerberos.principal",
    "keyTab": "sasl.kerberos.keytab",
    "serviceName": "sasl.kerberos.service.name",
    "clientId": "sasl.oauthbearer.client.id",
    "clientSecret": "sasl.oauthbearer.client.secret",
    "scope": "sasl.oauthbearer.scope",
    "tokenauth": TOKEN_AUTH,
}
_EXTENSIONS = ("extension_", "unsecuredLoginExtension_")
_WITHOUT_EFFECT = {
    *("debug", "doNotPrompt", "refreshKrb5Config", "renewTGT", "storeKey"),
    *("useKeyTab", "useTicketCache"),
}
"""Options of Java's Kerberos module that make no difference to who logs in."""
_UNSECURED = {
    "unsecuredLoginStringClaim_sub": "principal",
    "unsecuredLoginListClaim_scope": "scope",
    "unsecuredLoginLifetimeSeconds": "lifeSeconds",
    "unsecuredLoginPrincipalClaimName": "principalClaimName",
    "unsecuredLoginScopeClaimName": "scopeClaimName",
}


def expanded(settings: dict[str, str]) -> dict[str, str]:
    """Settings that are given by name win over those in the line."""
    if not (line := settings.get("sasl.jaas.config")):
        return settings
    options = {name: _unquoted(value) for name, value in _OPTION.findall(line)}
    rest = _OPTION.sub("", line)
    if not (options or "LoginModule" in rest) or re.search("""["'=]""", rest):
        raise UsageError(
            'sasl.jaas.config is not a JAAS line such as: MODULE required name="value" ...;'
        )
    if "software.amazon.msk" in rest:
        raise UsageError(f"sasl.jaas.config: {NO_IAM}")
    for name in options.keys() - _SETTINGS.keys() - _UNSECURED.keys() - _WITHOUT_EFFECT:
        if not name.startswith(_EXTENSIONS):
            raise UsageError(f"sasl.jaas.config: the option {name} is not supported")
    if options.get("useKeyTab", "").lower() == "false":
        options.pop("keyTab", None)
    implied = {_SETTINGS[name]: value for name, value in options.items() if name in _SETTINGS}
    if extensions := [name for name in options if name.startswith(_EXTENSIONS)]:
        pairs = (f"{name.partition('_')[2]}={options[name]}" for name in extensions)
        implied["sasl.oauthbearer.extensions"] = ",".join(pairs)
    if claims := [name for name in options if name in _UNSECURED]:
        pairs = (f"{_UNSECURED[name]}={options[name]}" for name in claims)
        implied["sasl.oauthbearer.config"] = " ".join(pairs)
    return implied | settings


def _unquoted(word: str) -> str:
    if word[0] not in "\"'":
        return word
    return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), word[1:-1])
