# docs/architecture.md lists the C compilers that the store needs.
version: 2
project_name: master

builds:
  - main: ./cmd/master
    targets: [linux_amd64, linux_arm64, windows_amd64]
    flags: [-trimpath, -buildvcs=true]
    # Static, so that it runs on a board's older system.
    tags: [netgo, osusergo, sqlite_omit_load_extension]
    ldflags: [-s -w -extldflags=-static]
    env:
      - CGO_ENABLED=1
      - >-
        CC={{ if eq .Os "windows" }}x86_64-w64-mingw32-gcc{{ else if eq .Arch "arm64" }}aarch64-linux-gnu-gcc{{ else }}x86_64-linux-gnu-gcc{{ end }}

archives:
  - files: [README.md, CHANGELOG.md, LICENSE, data/words/NOTICE, docs, packaging, examples, internal/server/openapi.yaml, scripts/llama-server, scripts/to_gguf.py]
    format_overrides:
      - {goos: windows, formats: [zip]}

changelog:
  disable: true
