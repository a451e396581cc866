package main

import (
	"encoding/base64"
	"math"
	"strconv"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"retcon/adapters/protocol"
)

// A record is laid out as in NATS's own key-value store: the key is the subject, and a null value
// is an empty payload with a header that says so.
const (
	allSubjects    = "log.*"
	keyPrefix      = "log.key-"
	keyless        = "log.keyless"
	longestSubject = math.MaxUint16
	operation      = "KV-Operation"
)

var keyEncoding = base64.RawURLEncoding

func toMessage(r protocol.Record, settings protocol.Settings) (*nats.Msg, error) {
	message := nats.NewMsg(keyPrefix + keyEncoding.EncodeToString(r.Key))
	message.Data = r.Value
	if len(message.Subject) > longestSubject {
		return nil, protocol.Unsupported("a key of %d bytes does not fit a subject", len(r.Key))
	}
	if r.Key == nil {
		if settings.Compact {
			return nil, protocol.Unsupported("every message has a subject by which it is replaced")
		}
		message.Subject = keyless
	}
	if r.Value == nil {
		message.Header.Set(operation, "DEL")
		if settings.Compact {
			// A message's time to live is in whole seconds, from 1.
			seconds := max(1, math.Ceil(settings.TombstoneStay.Seconds()))
			message.Header.Set(jetstream.MsgTTLHeader, strconv.Itoa(int(seconds)))
		}
	}
	return message, nil
}

func toRecord(message *jetstream.RawStreamMsg) (r protocol.Record, err error) {
	r = protocol.Record{Offset: int64(message.Sequence), Timestamp: message.Time.UnixMilli()}
	if message.Header.Get(operation) == "" {
		r.Value = append([]byte{}, message.Data...)
	}
	if key, ok := strings.CutPrefix(message.Subject, keyPrefix); ok {
		r.Key, err = keyEncoding.DecodeString(key)
	}
	return r, err
}
