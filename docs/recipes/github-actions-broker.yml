# Put in retcon's URL and commit, and your own build and start commands.
# Copy broker.sh and conformance.sh into your repository's ci/ folder.
name: conformance
on: [push, pull_request]
permissions:
  contents: read

jobs:
  broker:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: pipx install "git+URL@COMMIT"
      - run: make mybroker
      # Start it with settings under which it compacts and deletes within a second or so.
      - run: ci/broker.sh 127.0.0.1:9092 './mybroker --listen 127.0.0.1:9092'
      - run: cat retcon-out/report/summary.md >> "$GITHUB_STEP_SUMMARY"
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: conformance-report
          path: |
            retcon-out
            broker.log
