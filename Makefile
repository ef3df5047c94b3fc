# The front door. CMake does the building, in build/.

MAKEFLAGS += --no-print-directory
CMAKE_FLAGS ?=
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CONFIGURE = cmake -S . -B build -G Ninja $(CMAKE_FLAGS)

.PHONY: all run bench tests test lint format check-mame clean

all:
	@scripts/install-packages build
	@test -f build/build.ninja || $(CONFIGURE) -DBUILD_TESTING=OFF
	@cmake --build build --target tribeam examples --parallel $(JOBS)

run: all
	@scripts/run-example

bench: all
	@build/tribeam bench

tests:
	@scripts/install-packages build test
	@$(CONFIGURE) -DBUILD_TESTING=ON
	@cmake --build build --parallel $(JOBS)

test: tests
	@ctest --test-dir build --parallel $(JOBS) --output-on-failure --no-tests=error

lint: tests
	@scripts/install-packages lint
	@scripts/lint $(JOBS)

format:
	@scripts/install-packages lint
	@find sim tests -name '*.[ch]pp' -exec clang-format -i {} +

check-mame: all
	@scripts/install-packages mame
	@scripts/check-mame bench/cube.csv

clean:
	rm -rf build
