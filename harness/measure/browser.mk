PAGE_SOURCES := $(wildcard $(addprefix harness/retcon/reports/templates/,script/*.js style/*.css))
BIOME := npx --yes @biomejs/biome@2.6.11
BIOME_STYLE := --indent-style=space --line-width=100
PICTURED := kafka kfake klevdb liftbridge nats
ACTIONLINT := github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

.PHONY: test-browser lint-page lint-recipes report-picture
test-browser: .venv/with-browser build/libretcon.so ## Test: the report's page, in headless Chromium
	$(BIN)/pytest harness/measure/browser

lint-page: ## Lint: the page's JavaScript and CSS (needs Node.js)
	$(BIOME) ci --error-on-warnings $(BIOME_STYLE) $(PAGE_SOURCES)

build/go/actionlint: | $(GO_QUIET)
	GOBIN=$(abspath $(@D)) $(GO) install $(ACTIONLINT)

lint-recipes: build/go/actionlint ## Lint: the GitHub Actions recipes (needs Go)
	$< docs/recipes/*.yml

report-picture: .venv/with-browser ## Publish: docs/report.png, from the results under reports/
	$(RETCON) report $(PICTURED:%=reports/%/results.json) --out build/pictured
	$(BIN)/python harness/measure/browser/portrait.py build/pictured/index.html docs/report.png
