version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - exhaustive
    - gochecksumtype
    - gocritic
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    # A new kind of block, shape or item must be named in every switch: a default case does not excuse it.
    gochecksumtype:
      default-signifies-exhaustive: false
    exhaustive:
      default-signifies-exhaustive: false
      check: [switch, mapliteral]
      ignore-types: ^reflect\.
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable:
    - gofmt
