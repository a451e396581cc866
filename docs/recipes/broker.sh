#!/bin/sh
# usage: broker.sh HOST:PORT COMMAND [FLAG...]     as in: broker.sh 127.0.0.1:9092 './mybroker --ci'
# Starts the broker, waits until it listens, runs conformance.sh with the flags, and stops it.
# COMMAND must stay in the foreground. What it prints goes to broker.log.
set -u
address=$1
sh -c "exec $2" >broker.log 2>&1 &
broker=$!
shift 2
trap 'kill "$broker" 2>/dev/null; wait "$broker"' EXIT
trap 'exit 130' INT TERM

connect='import socket, sys; socket.create_connection(sys.argv[1].rsplit(":", 1), 1)'
waited=0
until python3 -c "$connect" "$address" 2>/dev/null; do
    waited=$((waited + 1))
    if [ "$waited" -gt 120 ] || ! kill -0 "$broker" 2>/dev/null; then
        echo "The broker did not start to listen on $address:" >&2
        tail -n 40 broker.log >&2
        exit 2
    fi
    sleep 1
done
"$(dirname "$0")/conformance.sh" "kafka://$address" "$@"
