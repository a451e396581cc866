"""A Java client's file is honoured, or refused by name; and a secret goes only where it says."""

import base64
import http.server
import threading
import urllib.parse

import jwt
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from retcon.errors import UsageError
from retcon.targets.kafka.login import Login

SECRET = "hunter2 +/:"
PLAIN = "sasl.mechanism=PLAIN\nsasl.jaas.config=M required username=me password='%s';\n"
PROVIDER = (
    "config.providers=p\n"
    "config.providers.p.class=org.apache.kafka.common.config.provider.%sConfigProvider\n"
)


@pytest.fixture
def first_message(tmp_path):
    def of(text):
        path = tmp_path / "client.properties"
        path.write_text(f"security.protocol=SASL_PLAINTEXT\n{text}")
        return next(Login([], path).dialogue("host"))

    return of


class Provider(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()
        self.server.asked.append(
            (self.headers["Authorization"], dict(urllib.parse.parse_qsl(body)))
        )
        _, _, elsewhere = self.path.partition("?to=")
        self.send_response(302 if elsewhere else 200)
        self.send_header("Location", elsewhere)
        self.end_headers()
        self.wfile.write(b'{"access_token": "issued"}')

    do_POST = do_GET


@pytest.fixture
def providers(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    servers = [http.server.HTTPServer(("127.0.0.1", 0), Provider) for _ in range(2)]
    for server in servers:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}/token"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    yield servers
    for server in servers:
        server.shutdown()
        server.server_close()


def oauth(url, *settings):
    own = (f"token.endpoint.url={url}", "client.id=me", f"client.secret={SECRET}", *settings)
    return "sasl.mechanism=OAUTHBEARER\n" + "".join(f"sasl.oauthbearer.{s}\n" for s in own)


def test_a_secret_follows_a_redirect_only_within_its_origin(first_message, providers):
    own, other = providers
    assert b"Bearer issued" in first_message(oauth(f"{own.url}?to={own.url}"))
    with pytest.raises(ValueError, match="no redirect to another origin"):
        first_message(oauth(f"{own.url}?to={other.url}"))
    assert other.asked == []


@pytest.mark.parametrize(("encodes", "sent"), [("true", "hunter2+%2B%2F%3A"), ("false", SECRET)])
def test_the_header_is_encoded_on_request(first_message, providers, encodes, sent):
    first_message(oauth(providers[0].url, f"header.urlencode={encodes}"))
    ((header, _),) = providers[0].asked
    assert base64.b64decode(header.split()[1]).decode() == f"me:{sent}"


@pytest.mark.parametrize(
    ("retriever", "field"), [("JwtBearer", "assertion"), ("Default", "client_assertion")]
)
def test_a_retriever_sends_a_signed_assertion(first_message, providers, tmp_path, retriever, field):
    key = ec.generate_private_key(ec.SECP256R1())
    form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    (tmp_path / "key").write_bytes(key.private_bytes(*form, serialization.NoEncryption()))
    settings = (
        f"jwt.retriever.class=org.apache.kafka.common.security.oauthbearer.{retriever}JwtRetriever",
        f"assertion.private.key.file={tmp_path / 'key'}",
        *("assertion.algorithm=ES256", "assertion.claim.iss=me"),
    )
    first_message(oauth(providers[0].url, *settings))
    ((_, sent),) = providers[0].asked
    assert jwt.decode(sent[field], key.public_key(), ["ES256"])["iss"] == "me"


def test_a_delegation_token_says_that_it_is_one(first_message):
    text = "sasl.mechanism=SCRAM-SHA-256\nsasl.jaas.config=M required username=id password=hmac"
    assert first_message(f'{text} tokenauth="true";').endswith(b",tokenauth=true")
    assert b"tokenauth" not in first_message(f"{text};")


def test_kafkas_own_providers_give_the_password(first_message, tmp_path, monkeypatch):
    monkeypatch.setenv("PW", SECRET)
    (tmp_path / "all").write_text(f"pw={SECRET}")
    (tmp_path / "pw").write_text(SECRET)
    places = {"EnvVar": "PW", "File": f"{tmp_path}/all:pw", "Directory": f"{tmp_path}:pw"}
    for kind, place in places.items():
        text = PROVIDER % kind + PLAIN % f"${{p:{place}}}"
        assert first_message(text) == f"\0me\0{SECRET}".encode()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAIN % "${env:PW}", "sasl.jaas.config has a .* config.providers does not list"),
        (PROVIDER % "Vault" + PLAIN % "${p:PW}", "config.providers.p.class must be"),
        (PROVIDER % "EnvVar" + PLAIN % "${p:NOT_SET_ANYWHERE}", "does not have that value"),
        ("sasl.mechanism=AWS_MSK_IAM", "MSK's IAM"),
        ("sasl.jaas.config=software.amazon.msk.auth.iam.IAMLoginModule required;", "MSK's IAM"),
        ("sasl.login.callback.handler.class=com.example.Own", "sasl.login.callback.handler.class"),
        ("sasl.jaas.config=M required oauth.client.id=me;", "the option oauth.client.id"),
    ],
)
def test_what_retcon_cannot_honour_is_refused_by_name(first_message, text, cause):
    with pytest.raises(UsageError, match=cause):
        first_message(text)
