"""The names of librdkafka's and the Java client's settings, by what retcon does with them."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ALIASES = {
    "sasl.mechanisms": "sasl.mechanism",
    "sasl.oauthbearer.client.credentials.client.id": "sasl.oauthbearer.client.id",
    "sasl.oauthbearer.client.credentials.client.secret": "sasl.oauthbearer.client.secret",
    "ssl.truststore.certificates": "ssl.ca.pem",
    "ssl.keystore.certificate.chain": "ssl.certificate.pem",
    "ssl.keystore.key": "ssl.key.pem",
    "sasl.oauthbearer.assertion.template.file": "sasl.oauthbearer.assertion.jwt.template.file",
}

NO_IAM = "MSK's IAM login is not supported; use its SCRAM or TLS listener"
TOKEN_AUTH = "sasl.jaas.tokenauth"
"""Stands for the JAAS option that makes the name and password a delegation token's."""

_OAUTH = "org.apache.kafka.common.security.oauthbearer."
CLASSES = {
    "sasl.login.callback.handler.class": (
        f"{_OAUTH}OAuthBearerLoginCallbackHandler",
        f"{_OAUTH}secured.OAuthBearerLoginCallbackHandler",
        f"{_OAUTH}internals.unsecured.OAuthBearerUnsecuredLoginCallbackHandler",
    ),
    "sasl.oauthbearer.jwt.retriever.class": tuple(
        f"{_OAUTH}{kind}JwtRetriever"
        for kind in ("Default", "ClientCredentials", "JwtBearer", "File")
    ),
    "sasl.client.callback.handler.class": (),
    "sasl.login.class": (),
    "ssl.engine.factory.class": ("org.apache.kafka.common.security.ssl.DefaultSslEngineFactory",),
}
"""Settings that name Java code, each with the classes whose work retcon does too."""

USED = frozenset({*CLASSES, TOKEN_AUTH}) | _words("""
    sasl.oauthbearer.header.urlencode ssl.enabled.protocols
    client.id enable.sasl.oauthbearer.unsecure.jwt enable.ssl.certificate.verification
    https.ca.location https.ca.pem sasl.jaas.config sasl.kerberos.keytab sasl.kerberos.kinit.cmd
    sasl.kerberos.principal sasl.kerberos.service.name sasl.mechanism
    sasl.oauthbearer.assertion.algorithm sasl.oauthbearer.assertion.claim.aud
    sasl.oauthbearer.assertion.claim.exp.seconds sasl.oauthbearer.assertion.claim.iss
    sasl.oauthbearer.assertion.claim.jti.include sasl.oauthbearer.assertion.claim.nbf.seconds
    sasl.oauthbearer.assertion.claim.sub sasl.oauthbearer.assertion.file
    sasl.oauthbearer.assertion.jwt.template.file sasl.oauthbearer.assertion.private.key.file
    sasl.oauthbearer.assertion.private.key.passphrase sasl.oauthbearer.assertion.private.key.pem
    sasl.oauthbearer.client.id sasl.oauthbearer.client.secret sasl.oauthbearer.config
    sasl.oauthbearer.extensions sasl.oauthbearer.grant.type
    sasl.oauthbearer.metadata.authentication.type sasl.oauthbearer.method sasl.oauthbearer.scope
    sasl.oauthbearer.token.endpoint.url sasl.password sasl.username security.protocol
    ssl.ca.location ssl.ca.pem ssl.certificate.location ssl.certificate.pem ssl.cipher.suites
    ssl.crl.location ssl.endpoint.identification.algorithm ssl.key.location ssl.key.password
    ssl.key.pem ssl.keystore.location ssl.keystore.password ssl.keystore.type
    ssl.truststore.location ssl.truststore.password ssl.truststore.type
""")

RESERVED = _words("""
    acks allow.auto.create.topics auto.offset.reset batch.num.messages batch.size bootstrap.servers
    compression.codec compression.type delivery.timeout.ms enable.auto.commit enable.idempotence
    enable.partition.eof fetch.error.backoff.ms fetch.min.bytes fetch.wait.max.ms isolation.level
    linger.ms message.max.bytes message.send.max.retries message.timeout.ms metadata.broker.list
    queue.buffering.max.messages queue.buffering.max.ms request.required.acks retries
    transactional.id
""")
"""What a case decides. As flags they are refused, lest a user think that they took effect."""

SKIPPED = _words("""
    api.version.fallback.ms api.version.request api.version.request.timeout.ms auto.commit.enable
    auto.commit.interval.ms basic.auth.credentials.source basic.auth.user.info broker.address.family
    broker.address.ttl broker.version.fallback buffer.memory builtin.features check.crcs
    client.dns.lookup client.rack compression.level connections.max.idle.ms
    consume.callback.max.messages coordinator.query.interval.ms debug default.api.timeout.ms
    delivery.report.only.error enable.auto.offset.store enable.gapless.guarantee enable.metrics.push
    enable.random.seed enabled_events exclude.internal.topics fetch.max.bytes fetch.max.wait.ms
    fetch.message.max.bytes fetch.queue.backoff.ms group.id group.instance.id group.protocol
    group.protocol.type group.remote.assignor heartbeat.interval.ms interceptor.classes
    internal.termination.signal key.deserializer key.serializer log.connection.close log.queue
    log.thread.name log_level max.block.ms max.in.flight max.in.flight.requests.per.connection
    max.partition.fetch.bytes max.poll.interval.ms max.poll.records max.request.size
    message.copy.max.bytes metadata.max.age.ms metadata.max.idle.ms
    metadata.recovery.rebootstrap.trigger.ms metadata.recovery.strategy metric.reporters
    msg_order_cmp offset.store.method offset.store.path offset.store.sync.interval.ms
    partition.assignment.strategy partitioner partitioner.class plugin.library.paths
    produce.offset.report queue.buffering.backpressure.threshold queue.buffering.max.kbytes
    queued.max.messages.kbytes queued.min.messages queuing.strategy receive.buffer.bytes
    receive.message.max.bytes reconnect.backoff.jitter.ms reconnect.backoff.max.ms
    reconnect.backoff.ms request.timeout.ms retry.backoff.max.ms retry.backoff.ms
    sasl.kerberos.min.time.before.relogin
    sasl.kerberos.ticket.renew.jitter sasl.kerberos.ticket.renew.window.factor
    sasl.login.connect.timeout.ms
    sasl.login.read.timeout.ms sasl.login.refresh.buffer.seconds
    sasl.login.refresh.min.period.seconds sasl.login.refresh.window.factor
    sasl.login.refresh.window.jitter sasl.login.retry.backoff.max.ms sasl.login.retry.backoff.ms
    sasl.oauthbearer.clock.skew.seconds sasl.oauthbearer.expected.audience
    sasl.oauthbearer.expected.issuer
    sasl.oauthbearer.jwks.endpoint.refresh.ms sasl.oauthbearer.jwks.endpoint.retry.backoff.max.ms
    sasl.oauthbearer.jwks.endpoint.retry.backoff.ms sasl.oauthbearer.jwks.endpoint.url
    sasl.oauthbearer.jwt.validator.class
    sasl.oauthbearer.scope.claim.name sasl.oauthbearer.sub.claim.name schema.registry.url
    security.providers send.buffer.bytes session.timeout.ms share.acknowledgement.mode
    socket.blocking.max.ms socket.connection.setup.timeout.max.ms socket.connection.setup.timeout.ms
    socket.keepalive.enable socket.max.fails socket.nagle.disable socket.receive.buffer.bytes
    socket.send.buffer.bytes socket.timeout.ms ssl.ca.certificate.stores ssl.client.auth
    ssl.curves.list ssl.engine.id ssl.engine.location
    ssl.keymanager.algorithm ssl.protocol ssl.provider ssl.providers
    ssl.secure.random.implementation ssl.sigalgs.list ssl.trustmanager.algorithm
    statistics.interval.ms sticky.partitioning.linger.ms topic.blacklist
    topic.metadata.propagation.max.ms topic.metadata.refresh.fast.cnt
    topic.metadata.refresh.fast.interval.ms topic.metadata.refresh.interval.ms
    topic.metadata.refresh.sparse transaction.timeout.ms value.deserializer value.serializer
""")

KNOWN = USED | RESERVED | SKIPPED | ALIASES.keys()
