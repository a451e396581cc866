package main

import (
	"errors"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"retcon/adapters/must"
)

// This shows the finding of reports/nats with NATS's own client, and fails once it is mended.
func TestLongTTLExpiresAtOnce(t *testing.T) {
	const year = 365 * 24 * time.Hour
	node := must.Get(startNode(t.TempDir()))
	t.Cleanup(func() { must.Do(node.Close()) })
	stream := must.Get(node.js.CreateStream(ctx, jetstream.StreamConfig{Name: "s", AllowMsgTTL: true}))
	shorter := must.Get(node.js.Publish(ctx, "s", nil, jetstream.WithMsgTTL(100*year)))
	longer := must.Get(node.js.Publish(ctx, "s", nil, jetstream.WithMsgTTL(250*year)))

	isGone := func(ack *jetstream.PubAck) bool {
		_, err := stream.GetMsg(ctx, ack.Sequence)
		return errors.Is(err, jetstream.ErrMsgNotFound)
	}
	for deadline := time.Now().Add(time.Minute); !isGone(longer); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the message with 250 years to live is still there")
		}
	}
	if isGone(shorter) {
		t.Fatal("the message with 100 years to live went too")
	}
}
