package protocol

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
)

// session holds one log at a time, and maps each operation to the adapter's method for it.
type session[L Log] struct {
	adapter Adapter[L]
	root    string
	folder  string // one that we made, for want of one from retcon
	log     Log
	config  map[string]string
	begun   chan any
	turns   sync.RWMutex
}

func (s *session[L]) perform(r request) (reply, error) {
	switch {
	case r.Op == "hello":
		return reply{
			"protocol":     1,
			"name":         s.adapter.Name,
			"version":      Version(s.adapter.Module),
			"capabilities": s.capabilities(),
		}, nil
	case r.Op == "open", r.Op == "recover" && s.adapter.Recovers:
		return reply{}, s.open(r.Dir, r.Config, r.Now)
	case s.log == nil:
		return nil, errors.New("no log is open")
	case r.Op == "append" && r.Txn == nil:
		offsets, err := s.log.Append(r.Records)
		return reply{"offsets": offsets}, err
	case r.Op == "read": // Without transactions, both isolations read the same.
		return s.read(r.From)
	case r.Op == "describe":
		return s.describe()
	}
	return reply{}, s.performOptional(r)
}

func (s *session[L]) performOptional(r request) error {
	if log, ok := s.log.(Clock); ok && r.Op == "set_time" {
		log.SetTime(r.Now)
		return nil
	}
	if log, ok := s.log.(Roller); ok && r.Op == "roll" {
		return log.Roll()
	}
	if log, ok := s.log.(Cleaner); ok && r.Op == "clean" {
		return log.Clean()
	}
	if log, ok := s.log.(Retainer); ok && r.Op == "retain" {
		return log.Retain()
	}
	if log, ok := s.log.(Configurer); ok && r.Op == "configure" {
		return s.configure(log, r.Config)
	}
	if log, ok := s.log.(Trimmer); ok && r.Op == "delete_records" {
		return log.DeleteRecords(r.Before)
	}
	if log, ok := s.log.(Restarter); ok && r.Op == "restart" {
		return log.Restart(r.Crash)
	}
	if log, ok := s.log.(Flusher); ok && r.Op == "flush" {
		return log.Flush()
	}
	return Unsupported("the log cannot do this %s", r.Op)
}

func (s *session[L]) capabilities() []string {
	names := append([]string{}, s.adapter.Stores...)
	for name, has := range map[string]bool{
		"clock":          implements[L, Clock](),
		"segments":       implements[L, Segmented](),
		"roll":           implements[L, Roller](),
		"clean":          implements[L, Cleaner](),
		"retain":         implements[L, Retainer](),
		"configure":      implements[L, Configurer](),
		"delete-records": implements[L, Trimmer](),
		"restart":        implements[L, Restarter](),
		"flush":          implements[L, Flusher](),
		"folder":         s.adapter.Recovers,
		"overlap":        s.adapter.Concurrent,
	} {
		if has {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func implements[L, Interface any]() bool {
	_, ok := any(*new(L)).(Interface)
	return ok
}

func (s *session[L]) open(folder string, config map[string]string, now int64) error {
	// The last case may have left its log broken, which is nothing to hold against this one.
	if err := s.close(); err != nil {
		fmt.Fprintln(os.Stderr, "closing the last log:", err)
	}
	settings, err := parseSettings(config, s.adapter.Honours)
	if err != nil {
		return err
	}
	if folder == "" {
		if folder, err = os.MkdirTemp(s.root, ""); err != nil {
			return err
		}
		s.folder = folder
	}
	log, err := s.adapter.Open(folder, settings)
	if err != nil {
		return err
	}
	s.log, s.config = log, config
	if clock, ok := s.log.(Clock); ok {
		clock.SetTime(now)
	}
	return nil
}

func (s *session[L]) close() (err error) {
	if log := s.log; log != nil {
		s.log = nil
		err = log.Close()
	}
	return errors.Join(err, os.RemoveAll(s.folder))
}

func (s *session[L]) configure(log Configurer, changes map[string]string) error {
	config := map[string]string{}
	maps.Copy(config, s.config)
	maps.Copy(config, changes)
	settings, err := parseSettings(config, s.adapter.Honours)
	if err != nil {
		return err
	}
	if err := log.Configure(settings); err != nil {
		return err
	}
	s.config = config
	return nil
}

func (s *session[L]) read(from int64) (reply, error) {
	records, err := s.log.Read(from)
	// A nil slice would be sent as null, where the protocol wants a list.
	for i, record := range records {
		records[i].Headers = append([]Header{}, record.Headers...)
	}
	return reply{"records": append([]Record{}, records...)}, err
}

func (s *session[L]) describe() (reply, error) {
	start, end, err := s.log.Bounds()
	shape := reply{"start": start, "end": end}
	if log, ok := s.log.(Segmented); ok && err == nil {
		shape["segments"], err = log.Segments()
	}
	return shape, err
}

// Version is the version of a module that this program was built with.
func Version(module string) string {
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, dependency := range build.Deps {
			if dependency.Path == module {
				return strings.TrimPrefix(dependency.Version, "v")
			}
		}
	}
	return ""
}
