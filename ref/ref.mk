# The C reference.

REF_SOURCES := $(wildcard ref/src/*.c)
REF_HEADERS := $(wildcard ref/src/*.h) ref/include/retcon.h
REF_FLAGS := -std=c11 -Iref/include -iquote ref/src -Wall -Wextra -Wpedantic -Wconversion -Wshadow \
	-Wstrict-prototypes -Wmissing-prototypes
SHARED := -shared -fPIC -fvisibility=hidden
CFLAGS ?= -O2 -g

# Renamed into place, so that a run in progress keeps the library that it loaded.
build/libretcon.so: $(REF_SOURCES) $(REF_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(REF_FLAGS) $(CFLAGS) $(SHARED) -o $@.$$$$ $(REF_SOURCES) && mv $@.$$$$ $@

SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
# Homebrew's folders are not on the compiler's paths.
BREW := $(shell brew --prefix 2>/dev/null)
TEST_FLAGS := $(REF_FLAGS) $(SANITIZE) $(if $(BREW),-isystem $(BREW)/include)
C_TESTS := $(patsubst ref/tests/%.c,build/c-tests/%,$(wildcard ref/tests/test_*.c))
C_TEST_OBJECTS := $(patsubst ref/%.c,build/c-tests/%.o,$(REF_SOURCES) ref/tests/script.c)
C_TEST_HEADERS := $(REF_HEADERS) $(wildcard ref/tests/*.h)
C_FILES := $(wildcard ref/*/*.[ch] harness/measure/*.[ch] harness/pack/*.c)
FUZZ_SECONDS ?= 60
FUZZERS ?= abi loader

.PHONY: cmocka test-c fuzz-c lint-c test-install
cmocka:
	@ref/tests/install-cmocka $(CC) $(TEST_FLAGS)

$(C_TEST_OBJECTS): build/c-tests/%.o: ref/%.c $(C_TEST_HEADERS) | cmocka
	@mkdir -p $(@D)
	@$(CC) $(TEST_FLAGS) -c -o $@ $<

$(C_TESTS): build/c-tests/%: ref/tests/%.c $(C_TEST_OBJECTS)
	@$(CC) $(TEST_FLAGS) -o $@ $^ $(if $(BREW),-L$(BREW)/lib) -lcmocka

include ref/partition/partition.mk

test-c: $(C_TESTS) ## Test: the reference, under ASan and UBSan
	@for test in $^; do $$test >$$test.log 2>&1 || { cat $$test.log; exit 1; }; \
	    echo "$${test##*/}: $$(tail -n 1 $$test.log)"; done

build/fuzz/abi: ref/tests/fuzz.c $(REF_SOURCES) $(C_TEST_HEADERS)
	@mkdir -p $@-corpus
	clang $(REF_FLAGS) $(SANITIZE) -fsanitize=fuzzer -o $@ $< $(REF_SOURCES)

fuzz-c: $(FUZZERS:%=build/fuzz/%) ## Test: the C ABI and the partition loader, with libFuzzer for FUZZ_SECONDS each (needs clang)
	for fuzzer in $^; do $$fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=600 -len_control=0 \
	    -verbosity=0 -print_final_stats=1 -artifact_prefix=build/fuzz/ $$fuzzer-corpus || exit 1; done

lint-c: .venv/with-lint cmocka ## Lint: the C code
	$(BIN)/clang-format --dry-run --Werror $(C_FILES)
	$(BIN)/clang-tidy --quiet $(filter %.c,$(C_FILES)) -- $(REF_FLAGS) -Werror

test-install: .venv/with-test ## Test: each supported way of installing retcon
	$(BIN)/pytest ref/tests/test_install.py
