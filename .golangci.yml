version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  exclusions:
    presets: [std-error-handling]
  settings:
    gocritic:
      disabled-checks: [exitAfterDefer, argOrder, mapKey]
formatters:
  enable: [gci, gofmt]
  settings:
    gci:
      sections: [standard, default, localmodule]
