# make           builds libparlour.so and libparlour.a in ../../target/release
# make install   copies them, the header and parlour.pc under PREFIX
# make header    writes include/parlour.h again
# make test      runs the tests on a dev build; needs valgrind, jq, pkg-config and a C++ compiler
# make lint      checks the header's freshness and the C code; needs clang-format and cppcheck

PREFIX ?= /usr/local
PROFILE ?= release
export CARGO_TARGET_DIR ?= $(abspath ../../target)

OUTPUT = $(CARGO_TARGET_DIR)/$(patsubst dev,debug,$(PROFILE))
VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# As in build.rs.
SONAME = libparlour.so.$(basename $(VERSION))
SYSTEM_LIBS = -lpthread -ldl -lm
GENERATOR = --quiet --locked --manifest-path header/Cargo.toml

.PHONY: all install header test lint clean build/parlour.h

all:
	cargo build --locked --profile $(PROFILE)
	ln -sf libparlour.so "$(OUTPUT)/$(SONAME)"

# It builds nothing, since root seldom has cargo.
install:
	install -d "$(DESTDIR)$(PREFIX)/include" "$(DESTDIR)$(PREFIX)/lib/pkgconfig"
	install -m 644 include/parlour.h "$(DESTDIR)$(PREFIX)/include"
	install -m 644 "$(OUTPUT)/libparlour.a" "$(DESTDIR)$(PREFIX)/lib"
	install -m 644 "$(OUTPUT)/libparlour.so" "$(DESTDIR)$(PREFIX)/lib/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(PREFIX)/lib/libparlour.so"
	sed 's|@PREFIX@|$(PREFIX)|; s|@VERSION@|$(VERSION)|; s|@SYSTEM_LIBS@|$(SYSTEM_LIBS)|' parlour.pc.in \
	    > "$(DESTDIR)$(PREFIX)/lib/pkgconfig/parlour.pc"

build/parlour.h:
	mkdir -p build
	cargo run $(GENERATOR) > $@

header: build/parlour.h
	cp $< include/parlour.h

test:
	$(MAKE) all PROFILE=dev
	$(MAKE) install PROFILE=dev PREFIX="$(CURDIR)/build" DESTDIR=
	cargo test --quiet --locked
	bash tests/run.sh

lint: build/parlour.h
	diff -u include/parlour.h $< || { echo 'the header is stale: run `make header`'; exit 1; }
	cargo fmt --check --manifest-path header/Cargo.toml
	clang-format --dry-run --Werror tests/*.[ch]
	cppcheck --quiet --error-exitcode=1 --std=c11 --enable=warning,style,performance,portability -I include tests

clean:
	rm -rf build
