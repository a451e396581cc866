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
lint-go: | $(GO_QUIET) ## Lint: the Go adapters
	diff=$$(TEST_TELEMETRY_DIR=$(dir $(GO_QUIET)) gofmt -d $(GO_HOME)) && test -z "$$diff" \
	    || { printf '%s\n' "$$diff"; exit 1; }
	$(GO) vet ./...

test-go: | $(GO_QUIET) ## Other logs: test the Go adapters, and show each finding with the log's own API
	$(GO) test ./...

# For `make check-log`: what each log needs built, and the command that runs the suite on it.
PROGRAM.kfake := build/go/with-kfake
PLAY.kfake = $(PROGRAM.kfake) $(RETCON) run --target '{broker}' --deadline 5 --log-name kfake \
    --log-version '{version}'
PROGRAM.liftbridge := build/go/liftbridge
PLAY.liftbridge = $(RETCON) run --target exec:$(PROGRAM.liftbridge) --jobs 4
PROGRAM.klevdb := build/go/klevdb
PLAY.klevdb = $(RETCON) run --target exec:$(PROGRAM.klevdb) --jobs 4
PROGRAM.nats := build/go/nats
PLAY.nats = $(RETCON) run --target exec:$(PROGRAM.nats) --jobs 16
