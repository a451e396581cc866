package protocol

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"syscall"
)

// Main answers the requests on standard input until it ends, and leaves no file behind.
func Main[L Log](adapter Adapter[L]) {
	var root string
	var err error
	if !adapter.Recovers { // Otherwise retcon makes the folders, and may kill this process.
		if root, err = os.MkdirTemp("", "retcon-"+adapter.Name+"-"); err != nil {
			log.Fatal(err)
		}
	}
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	served := make(chan error)
	go func() { served <- serve(adapter, root, os.Stdin, os.Stdout) }()
	select {
	case err = <-served:
	case received := <-stop:
		err = fmt.Errorf("stopped: %v", received)
	}
	if err = errors.Join(err, os.RemoveAll(root)); err != nil {
		log.Fatal(err)
	}
}

// request has the fields of every operation. encoding/json reads base64 and null into []byte.
type request struct {
	Op      string
	Config  map[string]string
	Now     int64
	Records []Record
	Txn     *string
	From    int64
	Before  int64
	Crash   bool
	Dir     string
	Request *request
}

type reply map[string]any

func serve[L Log](adapter Adapter[L], root string, in io.Reader, out io.Writer) error {
	session := &session[L]{adapter: adapter, root: root}
	requests, replies := json.NewDecoder(in), json.NewEncoder(out)
	for {
		var r request
		if err := requests.Decode(&r); err == io.EOF {
			return session.close()
		} else if err != nil {
			return fmt.Errorf("malformed request: %w", err)
		}
		if err := replies.Encode(session.answer(r)); err != nil {
			return err
		}
	}
}

// answer turns an operation's result, its error or the log's panic into what is sent.
func (s *session[L]) answer(r request) (answer any) {
	defer func() {
		if cause := recover(); cause != nil {
			answer = &Refusal{"internal", fmt.Sprint("panic: ", cause)}
		}
	}()
	if s.adapter.Concurrent && r.Op == "begin" && r.Request != nil && s.begun == nil {
		begun := make(chan any, 1)
		s.begun = begun
		go func() { begun <- s.answer(*r.Request) }()
		return reply{}
	}
	if r.Op == "join" && s.begun != nil {
		answer, s.begun = <-s.begun, nil
		return answer
	}
	if r.Op == "roll" || r.Op == "configure" {
		s.turns.Lock()
		defer s.turns.Unlock()
	} else {
		s.turns.RLock()
		defer s.turns.RUnlock()
	}
	result, err := s.perform(r)
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	if err != nil {
		return &Refusal{"internal", err.Error()}
	}
	return result
}

// MarshalJSON writes a header as [name, value].
func (h Header) MarshalJSON() ([]byte, error) { return json.Marshal([]any{h.Name, h.Value}) }

// UnmarshalJSON reads a header from [name, value].
func (h *Header) UnmarshalJSON(text []byte) error {
	return json.Unmarshal(text, &[]any{&h.Name, &h.Value})
}
