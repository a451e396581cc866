# The reference with a loader for real partitions, which `retcon explain FOLDER` calls.

PARTITION_SOURCES := $(wildcard ref/partition/*.c)
PARTITION_HEADERS := $(wildcard ref/partition/*.h) $(REF_HEADERS)

build/libretcon-partition.so: $(PARTITION_SOURCES) $(REF_SOURCES) $(PARTITION_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(REF_FLAGS) $(CFLAGS) $(SHARED) -o $@.$$$$ $(filter %.c,$^) && mv $@.$$$$ $@

build/libretcon.so: | build/libretcon-partition.so

build/c-tests/test_partition: $(PARTITION_SOURCES)

build/fuzz/loader: ref/tests/fuzz_loader.c $(PARTITION_SOURCES) $(REF_SOURCES) \
    $(PARTITION_HEADERS) $(C_TEST_HEADERS)
	@mkdir -p $@-corpus
	clang $(REF_FLAGS) $(SANITIZE) -fsanitize=fuzzer -o $@ $(filter %.c,$^)
