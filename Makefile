BIN := .venv/bin
# Where scripts/install-tools puts programs when it cannot use the system's package manager.
export PATH := $(PATH):$(CURDIR)/.tools/bin

.PHONY: run test test-slow lint format soak bench browsers interop image-check kubernetes-check test-lowest pins openapi clean

## Serve on port 8000. Flags go in ARGS: make run ARGS="--host 0.0.0.0"
run: .venv/.run
	$(BIN)/parlour serve $(ARGS)

## `test` runs the quick tests, and `test-slow` the rest. pytest's arguments go in ARGS.
## If those choose tests by path or with -k, `test` runs the slow ones among them too.
test: MARKS = $(if $(findstring tests/,$(ARGS))$(filter -k%,$(ARGS)),,not slow)
test-slow: MARKS = slow
test test-slow: .venv/.dev
	@scripts/install-tools
	@# The tests start hundreds of servers, which must not each compile the source anew.
	@$(BIN)/python -m compileall -q server sdk/parlour_sdk
	@$(BIN)/pytest -n 4 --dist loadfile -m "$(MARKS)" $(ARGS); \
		status=$$?; scripts/install-tools --report; exit $$status

## All the tests, in an environment with the oldest dependencies that the packages allow.
test-lowest: .venv/.dev
	@scripts/install-tools
	$(BIN)/python scripts/versions.py lowest $(ARGS)

## Renew constraints.txt, the exact versions that the image is built from.
pins: .venv/.run
	$(BIN)/python scripts/versions.py pin

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

format: .venv/.dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

## The long run of the fault test: up to ten minutes.
soak: .venv/.dev
	@scripts/install-tools
	PARLOUR_SOAK=long $(BIN)/pytest -s tests/faults/test_chaos.py

## Moves, memory and the SDK, for docs/performance.md. A part: make bench ARGS="moves --only parlour"
bench: .venv/.bench
	@scripts/install-tools
	$(BIN)/python -m benchmarks $(ARGS)

## Play both games in Firefox and WebKit. One of them: make browsers ARGS="-k webkit"
browsers: export PATH := $(PATH):$(CURDIR)/.tools/geckodriver/bin
browsers: .venv/.dev
	@scripts/install-browsers
	$(BIN)/pip install --quiet --disable-pip-version-check 'selenium~=4.51'
	$(BIN)/pytest tests/other_browsers/games.py $(ARGS)

## Generate clients in Python, TypeScript, Go and Java, and play a game with each.
interop: .venv/.dev
	@scripts/install-tools
	@scripts/install-interop-tools
	$(BIN)/pip install --quiet --disable-pip-version-check 'openapi-generator-cli~=7.26.0'
	CI=true $(BIN)/pytest tests/interop/test_generated_clients.py tests/interop/openapi_generator.py $(ARGS)

## Build the Dockerfile without a Docker engine, and play both games against the image.
image-check: .venv/.run
	scripts/check-image

## Apply deploy/kubernetes to a real control plane on loopback. Needs micromamba or conda.
kubernetes-check: export PATH := $(PATH):$(CURDIR)/.tools/kubernetes/bin
kubernetes-check: .venv/.dev
	@scripts/install-kubernetes-tools
	$(BIN)/pytest tests/deploy/api_server.py $(ARGS)

## Refresh what is made from the API: its document, the sample views and the JavaScript SDK's types.
openapi: .venv/.run
	$(BIN)/parlour openapi > openapi/openapi.json
	$(BIN)/python -m scripts.messages > openapi/messages.json
	$(BIN)/python -m scripts.samples
	node sdk/js/make-types.js

clean:
	rm -rf .venv .tools node_modules benchmarks/boardgame_io/node_modules

$(BIN)/pip:
	@scripts/make-venv

.venv/.run: pyproject.toml sdk/pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e ./sdk -e .
	@# onnxruntime is not built for every platform, and the server runs without it.
	$(BIN)/pip install --quiet --disable-pip-version-check -e './sdk[bots]' \
		|| echo "The bots will play without their model: see docs/python/bots.md."
	@touch $@

.venv/.dev: pyproject.toml sdk/pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e './sdk[bots,inspect]' -e '.[dev]'
	@touch $@ .venv/.run

.venv/.bench: .venv/.dev
	$(BIN)/pip install --quiet --disable-pip-version-check -e '.[bench]'
	@touch $@
