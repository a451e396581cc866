package protocol

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Settings are Kafka's topic settings, defaults filled in.
type Settings struct {
	Compact, Delete bool
	SegmentBytes    int64
	SegmentAge      time.Duration
	// RetentionAge and RetentionBytes are negative when there is no limit, as without Delete.
	RetentionAge   time.Duration
	RetentionBytes int64
	TombstoneStay  time.Duration
	MinLag         time.Duration
}

var defaults = map[string]string{
	"cleanup.policy":         "delete",
	"segment.bytes":          "1073741824",
	"segment.ms":             "604800000",
	"retention.ms":           "604800000",
	"retention.bytes":        "-1",
	"delete.retention.ms":    "86400000",
	"min.compaction.lag.ms":  "0",
	"message.timestamp.type": "CreateTime",
}

// parseSettings reads a config, of which the log acts on the settings that it honours.
func parseSettings(config map[string]string, honours []string) (settings Settings, err error) {
	for _, name := range slices.Sorted(maps.Keys(config)) {
		if !slices.Contains(honours, name) && config[name] != defaults[name] {
			return Settings{}, Unsupported("the log has no setting like %s", name)
		}
	}
	values := maps.Clone(defaults)
	maps.Copy(values, config)

	invalid := func(name string) {
		err = &Refusal{"invalid-config", fmt.Sprintf("%s cannot be %q", name, values[name])}
	}
	number := func(name string, least int64) int64 {
		n, malformed := strconv.ParseInt(values[name], 10, 64)
		if malformed != nil || n < least {
			invalid(name)
		}
		return n
	}
	duration := func(name string, least int64) time.Duration {
		const longest = math.MaxInt64 / int64(time.Millisecond) // 292 years
		return time.Duration(min(number(name, least), longest)) * time.Millisecond
	}

	settings = Settings{
		SegmentBytes:   number("segment.bytes", 1),
		SegmentAge:     duration("segment.ms", 1),
		RetentionAge:   duration("retention.ms", -1),
		RetentionBytes: number("retention.bytes", math.MinInt64),
		TombstoneStay:  duration("delete.retention.ms", 0),
		MinLag:         duration("min.compaction.lag.ms", 0),
	}
	for policy := range strings.SplitSeq(values["cleanup.policy"], ",") {
		switch policy {
		case "compact":
			settings.Compact = true
		case "delete":
			settings.Delete = true
		case "":
		default:
			invalid("cleanup.policy")
		}
	}
	if !settings.Delete {
		settings.RetentionAge, settings.RetentionBytes = -1, -1
	}
	return settings, err
}
