version: "2"
run:
  build-tags:
    - netreport
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    errcheck:
      exclude-functions:
        - (*github.com/coder/websocket.Conn).CloseNow # like Close, which the preset below covers
  exclusions:
    presets:
      - std-error-handling
    rules:
      - text: "var-naming: .*Ram" # the animal
        linters: [revive]
      # Test scaffolding is deprecated for other programs, and is there for our tests and the overlay.
      - path: _test\.go$|nettest/|debugview/|scene/tour/
        text: "SA1019.*the project's own"
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
