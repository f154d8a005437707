version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, nilerr, revive, rowserrcheck, unconvert, usestdlibvars, wastedassign]
  exclusions:
    presets: [std-error-handling]
    rules:
      - { linters: [revive], text: empty-block } # A loop that only moves its index needs no body.
      - { linters: [staticcheck], text: QF1001 } # A rule often reads best as "not (this and that)".
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
