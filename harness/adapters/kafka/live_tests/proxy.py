"""A proxy in front of one broker, whose subclasses change what the broker seems to do."""

import socket
import struct
import threading
from contextlib import suppress

from kafka.protocol import admin, consumer, metadata, producer

HOST = "127.0.0.1"
REQUESTS = {
    kind.API_KEY: kind
    for kind in (
        metadata.ApiVersionsRequest,
        metadata.MetadataRequest,
        admin.AlterConfigsRequest,
        admin.CreateTopicsRequest,
        admin.DeleteRecordsRequest,
        admin.DeleteTopicsRequest,
        admin.DescribeConfigsRequest,
        admin.IncrementalAlterConfigsRequest,
        consumer.FetchRequest,
        consumer.ListOffsetsRequest,
        producer.ProduceRequest,
    )
}
NAMING_BROKERS = (metadata.MetadataRequest.API_KEY, metadata.FindCoordinatorRequest.API_KEY)


class Proxy:
    """A method named as a request, such as `Produce(request, ask)`, answers it.

    `ask(request)` gives the broker's response. To raise ConnectionError is to hang up.
    """

    def __init__(self, broker):
        self._broker_port = int(broker.rpartition(":")[2])
        self._listener = socket.create_server((HOST, 0))
        self._port = self._listener.getsockname()[1]
        self.address = f"kafka://{HOST}:{self._port}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=(client,), daemon=True).start()

    def _serve(self, client):
        with (
            suppress(OSError),
            client,
            socket.create_connection((HOST, self._broker_port)) as broker,
        ):
            while True:
                _send(client, self._answer(_receive(client), broker))

    def _answer(self, frame, broker):
        key, version = struct.unpack_from(">hh", frame)
        kind = REQUESTS.get(key)
        if handler := kind and getattr(self, kind.name.removesuffix("Request"), None):

            def ask(request):
                _send(broker, request.encode(version, header=True))
                return request.header.get_response_class().decode(_receive(broker), header=True)

            answer = handler(kind.decode(frame, version, header=True), ask).encode(header=True)
        else:
            _send(broker, frame)
            answer = _receive(broker)
        if key in NAMING_BROKERS:
            theirs, ours = (HOST.encode() + p.to_bytes(4) for p in (self._broker_port, self._port))
            return answer.replace(theirs, ours)
        return answer


def _send(connection, frame):
    connection.sendall(len(frame).to_bytes(4) + frame)


def _receive(connection):
    length = connection.recv(4, socket.MSG_WAITALL)
    if len(length) < 4:
        raise ConnectionError
    return connection.recv(int.from_bytes(length), socket.MSG_WAITALL)
