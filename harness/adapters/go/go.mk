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

.PHONY: lint-go test-go check-kfake check-liftbridge check-klevdb check-nats
lint-go: | $(GO_QUIET) ## gofmt and go vet on the Go adapters
	diff=$$(TEST_TELEMETRY_DIR=$(dir $(GO_QUIET)) gofmt -d $(GO_HOME)) && test -z "$$diff" \
	    || { printf '%s\n' "$$diff"; exit 1; }
	$(GO) vet ./...

test-go: | $(GO_QUIET) ## the Go adapters' tests, and each finding shown with the log's own API
	$(GO) test ./...

# $(call check_log,NAME,COMMAND[,CASES]) runs the suite against the log's baseline.
check_log = $(2) $(3) --baseline reports/$(1)/baseline.yaml --out $(OUT)/$(1)

check-kfake: build/go/with-kfake .venv/ready build/libretcon.so ## the suite on kfake, against its baseline (needs Go)
	$(call check_log,kfake,$< $(RETCON) run --target '{broker}' --deadline 5 \
	    --log-name kfake --log-version '{version}')

check-liftbridge: build/go/liftbridge .venv/ready build/libretcon.so ## likewise on Liftbridge's commit log
	$(call check_log,liftbridge,$(RETCON) run --target exec:$< --jobs 4)

check-klevdb: build/go/klevdb .venv/ready build/libretcon.so ## likewise on klevdb
	$(call check_log,klevdb,$(RETCON) run --target exec:$< --jobs 4)

check-nats: build/go/nats .venv/ready build/libretcon.so ## likewise on NATS JetStream
	$(call check_log,nats,$(RETCON) run --target exec:$< --jobs 16)
