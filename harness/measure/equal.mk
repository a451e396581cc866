# The evidence that the reference equals Kafka. docs/fuzzing.md says what each target shows.

EQUAL_SEED ?= 1
EQUAL_HISTORIES ?= 300
KAFKA_TARGET := exec:build/kafka/adapter
COVERED := build/coverage
RULE_FILES := ref/src/(roll|retention|cleaner_schedule|mapping|cleaner)\.c
# Branches that these histories cannot take: the fix for one of Kafka's bugs, a failed allocation,
# the dry run of `inspect`, an outline, and an offset of -1, which the driver resolves itself.
NO_RULE := .*(BUG_|pass_allocated|pass_open|buffer_zeros|keymap_open|!log_reserve|status [!=]=|fates|outline|dry_run|output.size| -1).*
# Builds a library whose retcon_plugin() is `ref:kafka`.
AS_KAFKA := -Dretcon_plugin=retcon_plugin_fixed -Wl,--defsym=retcon_plugin=retcon_plugin_kafka
FUZZ = $(RETCON) fuzz --seed $(EQUAL_SEED) --examples $(EQUAL_HISTORIES)

.PHONY: equal equal-files equal-coverage fuzz-kafka
equal: .venv/ready build/libretcon.so build/kafka/adapter ## Kafka: compare ref:kafka with its storage code, on random histories
	$(FUZZ) --target ref:kafka --against $(KAFKA_TARGET) --out $(OUT)/equal

equal-files: .venv/ready build/libretcon.so build/kafka/adapter ## Kafka: compare their files too
	EQUAL_SEED=$(EQUAL_SEED) EQUAL_HISTORIES=$(EQUAL_HISTORIES) KAFKA_JARS=$(KAFKA_JARS) \
	    $(BIN)/pytest --quiet --capture=no harness/measure/test_equal_files.py

equal-coverage: EQUAL_HISTORIES = 5000
equal-coverage: .venv/with-measure build/libretcon.so ## Kafka: see that those histories reach every rule of the reference
	rm -rf $(COVERED) && mkdir -p $(COVERED)
	gcc $(REF_FLAGS) -O0 --coverage $(SHARED) $(AS_KAFKA) -o $(COVERED)/libretcon.so $(REF_SOURCES)
	$(FUZZ) --target lib:$(COVERED)/libretcon.so --against ref:kafka
	$(BIN)/gcovr --filter '$(RULE_FILES)' --exclude-branches-by-pattern '$(NO_RULE)' \
	    --fail-under-branch 100 --txt-metric branch --txt - \
	    --html-details $(COVERED)/index.html $(COVERED)

fuzz-kafka: .venv/ready build/libretcon.so build/kafka/adapter ## Kafka: see that fuzzing finds only its known bugs
	$(FUZZ) --target $(KAFKA_TARGET) --baseline @kafka --out $(OUT)/fuzz-kafka
