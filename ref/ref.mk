# The C reference.

REF_SOURCES := $(wildcard ref/src/*.c)
REF_HEADERS := $(wildcard ref/src/*.h) ref/include/retcon.h
REF_FLAGS := -std=c11 -Iref/include -Wall -Wextra -Wpedantic -Wconversion -Wshadow \
	-Wstrict-prototypes -Wmissing-prototypes
SHARED := -shared -fPIC -fvisibility=hidden
CFLAGS ?= -O2 -g

# Renamed into place, so that a run in progress keeps the library that it loaded.
build/libretcon.so: $(REF_SOURCES) $(REF_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(REF_FLAGS) $(CFLAGS) $(SHARED) -o $@.$$$$ $(REF_SOURCES) && mv $@.$$$$ $@
