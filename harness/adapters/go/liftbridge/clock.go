package main

import (
	"time"
	_ "unsafe" // for go:linkname
)

// The commit log reads the time only through these two variables. It has them for its own tests
// to replace, but does not export them.

//go:linkname timestamp github.com/liftbridge-io/liftbridge/server/commitlog.timestamp
var timestamp func() int64

//go:linkname computeTTL github.com/liftbridge-io/liftbridge/server/commitlog.computeTTL
var computeTTL func(age time.Duration) int64

func (*log) SetTime(now int64) {
	nanoseconds := time.UnixMilli(now).UnixNano()
	timestamp = func() int64 { return nanoseconds }
	computeTTL = func(age time.Duration) int64 { return nanoseconds - age.Nanoseconds() }
}
