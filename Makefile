# The front door. CMake does the building, in build/.

MAKEFLAGS += --no-print-directory
CMAKE_FLAGS ?=
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
# Your own CRTC's files; see docs/cores.md.
CRTC_RTL ?=
MINUTES ?= 60
SEED ?= $(shell date +%Y%m%d)
OUT ?= build/nightly
MUTANTS ?= 400

space := $() $()
crtc_files = $(subst $(space),;,$(abspath $(CRTC_RTL)))
CONFIGURE = cmake -S . -B build -G Ninja '-DTRIBEAM_CRTC_RTL=$(crtc_files)' $(CMAKE_FLAGS)
BUILD = cmake --build build --parallel $(JOBS)

.PHONY: all run bench tests test lint format check-mame coverage prove synthesize mutant mutate nightly package fuzz clean

all: $(CRTC_RTL)
	@scripts/install-packages build
	@test -f build/build.ninja || $(CONFIGURE) -DBUILD_TESTING=OFF
	@grep -qxF 'TRIBEAM_CRTC_RTL:STRING=$(crtc_files)' build/CMakeCache.txt || $(CONFIGURE)
	@# Ninja cannot configure again by itself once an RTL file has gone.
	@$(BUILD) --target build.ninja >/dev/null 2>&1 || $(CONFIGURE)
	@$(BUILD) --target tribeam examples man_page usual_core

run: all
	@scripts/run-example

bench: all
	@build/tribeam bench --report build/bench.json

tests:
	@scripts/install-packages build test
	@$(CONFIGURE) -DBUILD_TESTING=ON
	@$(BUILD)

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
	@scripts/check-mame examples/film/film.toml 700

coverage: all
	@$(BUILD) --target tribeam_coverage

prove:
	@scripts/install-packages proof
	@scripts/prove

synthesize:
	@scripts/install-packages fpga
	@scripts/synthesize build/ice40

mutant: all
	@scripts/install-packages mutate
	@$(BUILD) --target tribeam_mutant

mutate: mutant
	@scripts/mutate --count $(MUTANTS) --jobs $(JOBS) --seed $(SEED)

nightly: coverage mutant
	@scripts/install-packages proof fpga
	@scripts/nightly '$(OUT)' $(MINUTES) $(SEED)

package: all
	@scripts/install-packages package
	@cd build && cpack

fuzz:
	@scripts/install-packages build fuzz
	@scripts/fuzz $(JOBS)

clean:
	rm -rf build
