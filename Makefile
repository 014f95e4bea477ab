GO      ?= go
PREFIX  ?= /usr/local
prefix  ?= $(PREFIX)
DESTDIR ?=

# The source archive has no git history, so it carries its commit in a file.
COMMIT   = $(shell cat .commit 2>/dev/null || { test -e .git && git describe --always --dirty --abbrev=7 --exclude='*'; })
RELEASE := $(shell sed -n 's/^const release = "\(.*\)"/\1/p' internal/cli/version.go)
# tcell_minimal leaves out the code that runs infocmp, which parlor never uses.
FLAGS    = -tags tcell_minimal -trimpath -buildvcs=false -ldflags '-s -w -X parlor/internal/cli.commit=$(COMMIT)'

BINARY     := $(DESTDIR)$(prefix)/bin/parlor
MANUAL     := $(DESTDIR)$(prefix)/share/man/man6/parlor.6
COMPLETION := $(DESTDIR)$(prefix)/share/bash-completion/completions/parlor

STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.8.2
APIDIFF     := golang.org/x/exp/cmd/apidiff@v0.0.0-20261211212107-2c960c75c82f
LINT_TAGS   := host,long
# A count, not a time: go test can report the end of a timed run as a failure.
FUZZTIME    ?= 3000x

export CGO_ENABLED := 0

.PHONY: all run test test-long test-race test-host cover fuzz lint api api-description golden bench gcov_report manual dvi install uninstall dist clean

all: parlor

# A real target, so that sudo make install needs no Go after make.
parlor: $(shell find internal prompt render rules -name testdata -prune -o -type f ! -name '*_test.go' -print) \
		main.go go.mod go.sum Makefile $(wildcard .git/logs/HEAD .commit)
	$(GO) build $(FLAGS) -o parlor .
	@touch parlor

run: all
	@./parlor

test:
	$(GO) test -tags tcell_minimal ./...

# The same tests, with the long searches too, and each at its full size.
test-long:
	$(GO) test -tags tcell_minimal,long ./...

# The rules, the drawings and all bots but Hexapawn's start no goroutines, and e2e and endings test whole processes.
CONCURRENT = $(shell $(GO) list ./prompt ./internal/... | grep -v -e '/bot$$' -e '/e2e$$' -e '/endings$$') \
	./internal/games/hexapawn/bot

# Needs gcc. By default, each process that a test starts would sleep for a second as it exits.
test-race:
	CGO_ENABLED=1 GORACE=atexit_sleep_ms=0 $(GO) test -race -tags tcell_minimal $(CONCURRENT)

# Needs root, Linux 6.12, git, groff, OpenSSH, Dropbear, gcc, g++, Python, a JDK and Node.
test-host:
	$(GO) test -tags host -count=1 -run Host ./internal/testkit/e2e

# Fails unless the tests of rules/ cover 90 % of its statements.
cover:
	@mkdir -p build
	$(GO) test -coverpkg=./rules/... -coverprofile=build/rules.out ./rules/... >/dev/null
	@$(GO) tool cover -func=build/rules.out | awk '/^total:/ { print "rules/:", $$3, "of statements"; exit $$3 + 0 < 90 }'

fuzz:
	@for package in $$($(GO) list ./...); do \
		for target in $$($(GO) test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			$(GO) test -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) $$package || exit; \
		done; \
	done

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "run gofmt on: $$unformatted"; exit 1; }
	$(GO) vet -tags $(LINT_TAGS) ./...
	$(GO) run $(STATICCHECK) -tags $(LINT_TAGS) ./...

# Fails if an exported name of a release has changed. apidiff itself exits with 0
# whatever it finds, and names each internal package on stderr.
# It runs in a subfolder, or apidiff would take the binary ./parlor for the module.
api:
	@mkdir -p build
	@for release in internal/testkit/compat/testdata/*/api.zip; do \
		(cd rules && $(GO) run $(APIDIFF) -m -incompatible ../$$release parlor) >build/api.out 2>build/api.err || { cat build/api.err; exit 1; }; \
		test ! -s build/api.out || { echo "incompatible with $$release:"; cat build/api.out; exit 1; }; \
	done

# Describes the release whose source is in the folder FROM. -trimpath keeps that
# folder's name out of the description.
api-description:
	@test -n '$(FROM)' -a -n '$(VERSION)' || { echo 'usage: make api-description FROM=FOLDER VERSION=1.0.0'; exit 2; }
	mkdir -p 'internal/testkit/compat/testdata/$(VERSION)'
	cd '$(FROM)/rules' && GOFLAGS=-trimpath $(GO) run $(APIDIFF) -m -w '$(CURDIR)/internal/testkit/compat/testdata/$(VERSION)/api.zip' parlor

golden: all
	./parlor check --update transcripts docs/grading

bench:
	$(GO) test -p 1 -run '^$$' -bench . ./...

gcov_report:
	@mkdir -p build
	$(GO) test -coverpkg=./... -coverprofile=build/coverage.out ./... >/dev/null
	$(GO) tool cover -html=build/coverage.out -o build/coverage.html
	@echo "The report is build/coverage.html"

manual: all
	@mkdir -p build
	./parlor help --man >build/parlor.6
	./parlor help --bash >build/parlor.bash

dvi: manual
	groff -man -Tdvi build/parlor.6 >build/parlor.dvi

install: parlor
	mkdir -p "$$(dirname '$(BINARY)')" "$$(dirname '$(MANUAL)')" "$$(dirname '$(COMPLETION)')"
	install -m 755 parlor '$(BINARY)'
	./parlor help --man >'$(MANUAL)'
	./parlor help --bash >'$(COMPLETION)'
	chmod 644 '$(MANUAL)' '$(COMPLETION)'

uninstall:
	rm -f '$(BINARY)' '$(MANUAL)' '$(COMPLETION)'

PLATFORMS ?= linux-amd64 linux-arm64 linux-arm darwin-amd64 darwin-arm64 freebsd-amd64 windows-amd64

dist: manual
	rm -rf dist
	for platform in $(PLATFORMS); do \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} GOARM=6 GOAMD64=v1 $(GO) build $(FLAGS) -o build/$$platform/ . || exit; \
	done
	$(GO) run ./internal/dist '$(RELEASE)' '$(COMMIT)' $(PLATFORMS)

clean:
	rm -rf parlor build dist
