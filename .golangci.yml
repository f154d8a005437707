version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, misspell, nilerr, revive, rowserrcheck, unconvert, usestdlibvars, wastedassign]
  settings:
    misspell:
      mode: restricted # Comments only: strings hold French.
  exclusions:
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
