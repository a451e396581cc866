TANSU_HOME := harness/adapters/tansu
TANSU_VERSION := 0.6.0
# `make check-log LOG=tansu TANSU=PROGRAM` uses one that is built already.
export TANSU ?= build/tansu/bin/tansu

# A debug build takes 7 minutes on two cores, and a release build far longer.
build/tansu/bin/tansu:
	CARGO_PROFILE_DEV_DEBUG=0 cargo install tansu --version $(TANSU_VERSION) --locked --debug \
	    --features libsql --root build/tansu --target-dir build/tansu/target

# reports/tansu/README.md says why these two capabilities and two cases are left out.
ON_TANSU = $(TANSU_HOME)/with-tansu $(RETCON) run --target '{broker}' --deadline 5 --timeout 10 --jobs 12 \
    --without delete-records --without producers --log-name Tansu --log-version $(TANSU_VERSION)
TOO_LONG_FOR_TANSU := cases/volume/long-batch-is-rewritten.yaml cases/volume/keys-collide-in-32-bits.yaml

PROGRAM.tansu := $(TANSU)
PLAY.tansu = $(ON_TANSU) $(filter-out $(TOO_LONG_FOR_TANSU),$(wildcard cases/*/*.yaml))

.PHONY: test-tansu
test-tansu: $(TANSU) .venv/with-test ## Other logs: show each of Tansu's findings with a plain client (needs Rust)
	$(BIN)/pytest $(TANSU_HOME)
