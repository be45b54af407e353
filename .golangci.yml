version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, lll, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  exclusions:
    presets: [std-error-handling]
  settings:
    gocritic:
      enabled-checks: [ruleguard]
      disabled-checks: [exitAfterDefer, argOrder, mapKey]
      settings:
        ruleguard: {failOn: all, rules: "${base-path}/internal/testkit/lint/rules.go"}
    lll: {line-length: 120, tab-width: 4}
formatters:
  enable: [gci, gofmt]
  settings:
    gci:
      sections: [standard, default, localmodule]
