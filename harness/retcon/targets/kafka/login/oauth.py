"""Bearer tokens for OAUTHBEARER: from an identity provider, or unsigned ones for test clusters."""

import base64
import json
import math
import threading
import urllib.error
import urllib.parse
import urllib.request
from typing import Any

import jwt

from retcon.errors import UsageError
from retcon.targets.kafka.login.assertions import assertion, seconds_in
from retcon.targets.kafka.login.properties import Settings, is_true
from retcon.targets.kafka.login.tls import trusting
from retcon.timing import REAL_TIME

PREFIX = "sasl.oauthbearer."
JWT_BEARER = "urn:ietf:params:oauth:grant-type:jwt-bearer"
CLIENT_ASSERTION = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
REQUEST_SECONDS = 20
AZURE_IMDS = "http://169.254.169.254/metadata/identity/oauth2/token"
"""Where an Azure machine gets its own tokens, which is librdkafka's default for `azure_imds`."""


class _WithinOrigin(urllib.request.HTTPRedirectHandler):
    """urllib would send the client's secret on to wherever a redirect points."""

    def redirect_request(self, req: urllib.request.Request, *answer: Any) -> Any:
        old, new = (urllib.parse.urlsplit(url)[:2] for url in (req.full_url, answer[-1]))
        return super().redirect_request(req, *answer) if old == new else None


class Tokens:
    """Shared by all connections. Raises UsageError if the settings describe no way to get one."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._own = {n.removeprefix(PREFIX): v for n, v in settings.items() if n.startswith(PREFIX)}
        words = (word.partition("=") for word in self._own.get("config", "").split())
        self._config = {name: value for name, _, value in words}
        self.extensions = [
            *(each.strip() for each in self._own.get("extensions", "").split(",") if each.strip()),
            *(f"{n[10:]}={v}" for n, v in self._config.items() if n.startswith("extension_")),
        ]
        self._from_azure = self._own.get("metadata.authentication.type") == "azure_imds"
        if self._from_azure and "token.endpoint.url" not in self._own:
            if not self._config.get("query"):
                raise UsageError(
                    f"azure_imds needs query=PARAMETERS in {PREFIX}config, "
                    f"or {PREFIX}token.endpoint.url"
                )
            self._own["token.endpoint.url"] = AZURE_IMDS
        if "token.endpoint.url" not in self._own and "principal" not in self._config:
            raise UsageError(
                f"OAUTHBEARER needs {PREFIX}token.endpoint.url or, for an unsigned token, "
                f"principal=NAME in {PREFIX}config"
            )
        self._lock = threading.Lock()
        self._token, self._renew_at = "", -math.inf

    def current(self) -> str:
        """Raises ValueError if none can be had."""
        with self._lock:
            if REAL_TIME.monotonic() >= self._renew_at:
                issued = "token.endpoint.url" in self._own
                self._token, seconds = self._issued() if issued else self._unsigned()
                self._renew_at = REAL_TIME.monotonic() + seconds / 2
            return self._token

    def _unsigned(self) -> tuple[str, float]:
        config, now = self._config, REAL_TIME.now_ms() // 1000
        seconds = seconds_in(config.get("lifeSeconds", "3600"), f"lifeSeconds in {PREFIX}config")
        claims: dict[str, Any] = {"iat": now, "exp": now + seconds}
        claims[config.get("principalClaimName", "sub")] = config["principal"]
        if scope := [each for each in config.get("scope", "").split(",") if each]:
            claims[config.get("scopeClaimName", "scope")] = scope
        return jwt.encode(claims, "", "none"), seconds

    def _issued(self) -> tuple[str, float]:
        name = f"{PREFIX}token.endpoint.url"
        try:
            request = self._request()
            https = urllib.request.HTTPSHandler(context=trusting(self._settings, "https.ca"))
            opener = urllib.request.build_opener(https, _WithinOrigin)
            with opener.open(request, timeout=REQUEST_SECONDS) as reply:
                body = reply.read()
            if request.type == "file":  # the Java client's way to be handed a token
                return body.decode().strip(), 0
            answer = json.loads(body)
            token = answer.get("access_token") or answer["id_token"]
            return token, float(answer.get("expires_in", 60))
        except urllib.error.HTTPError as error:
            hint = "; retcon follows no redirect to another origin" * (error.code // 100 == 3)
            raise ValueError(f"{name} answered with status {error.code}{hint}") from None
        except OSError:
            raise ValueError(f"{name} cannot be reached, or is not trusted") from None
        except Exception as error:  # whatever a bad address or answer raises may quote it
            if isinstance(error, UsageError):
                raise
            raise ValueError(f"{name} gave no token") from None

    def _request(self) -> urllib.request.Request:
        own, headers = self._own, {"Accept": "application/json"}
        url = own["token.endpoint.url"]
        if self._from_azure:
            query = self._config.get("query")
            url = f"{url.partition('?')[0]}?{query}" if query else url
            return urllib.request.Request(url, headers=headers | {"Metadata": "true"})
        form = {"grant_type": "client_credentials"}
        retriever = own.get("jwt.retriever.class", "")
        if own.get("grant.type") == JWT_BEARER or retriever.endswith(".JwtBearerJwtRetriever"):
            form = {"grant_type": JWT_BEARER, "assertion": assertion(self._settings)}
        elif "assertion.file" in own or "assertion.claim.iss" in own:
            # As the Java client does, prefer a signed assertion to the secret.
            form["client_assertion_type"] = CLIENT_ASSERTION
            form["client_assertion"] = assertion(self._settings)
            form |= {"client_id": own["client.id"]} if "client.id" in own else {}
        if "client.secret" in own and "client_assertion" not in form:
            pair = [own.get("client.id", ""), own["client.secret"]]
            if is_true(self._settings, f"{PREFIX}header.urlencode"):
                pair = [urllib.parse.quote_plus(part, safe="*") for part in pair]
            headers["Authorization"] = f"Basic {base64.b64encode(':'.join(pair).encode()).decode()}"
        if "scope" in own:
            form["scope"] = own["scope"]
        return urllib.request.Request(url, urllib.parse.urlencode(form).encode(), headers)
