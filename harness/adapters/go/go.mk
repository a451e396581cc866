GO_HOME := harness/adapters/go
GO_SHARED := $(wildcard $(addprefix $(GO_HOME)/,go.mod go.sum protocol/*.go files/*.go))

# Go reads its telemetry mode from this folder, so the user's own choice is left alone.
GO_QUIET := build/go/telemetry/mode
GO := TEST_TELEMETRY_DIR=$(abspath $(dir $(GO_QUIET))) nice go -C $(GO_HOME)

$(GO_QUIET):
	mkdir -p $(@D)
	echo off > $@

build/go/with-kfake: $(wildcard $(GO_HOME)/kfake/*.go)
build/go/liftbridge: $(wildcard $(GO_HOME)/liftbridge/*.go)
build/go/klevdb: $(wildcard $(GO_HOME)/klevdb/*.go)
build/go/nats: $(wildcard $(GO_HOME)/nats/*.go)
$(addprefix build/go/,with-kfake liftbridge klevdb nats): $(GO_SHARED) | $(GO_QUIET)
	$(GO) build -o $(abspath $@) ./$(@F:with-%=%)
	touch $@

.PHONY: lint-go test-go
lint-go: | $(GO_QUIET) ## gofmt and go vet on the Go adapters
	TEST_TELEMETRY_DIR=$(dir $(GO_QUIET)) gofmt -d $(GO_HOME)
	$(GO) vet ./...

test-go: | $(GO_QUIET) ## the Go adapters' tests, and each finding shown with the log's own API
	$(GO) test ./...
