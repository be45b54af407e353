# The board's settings. All are optional, and docs/board.md lists the rest.
{{name}}
{{sysop}}

# timezone: America/Chicago

# A language model may phrase the facts. Without one they are shown as written.
# model:
#   url: http://127.0.0.1:8080

# Words that mean the same on your board.
# synonyms:
#   - [lord, red dragon]

# Facts that keep themselves fresh, by address or file.
# live:
#   - {kind: releases, url: 'https://github.com/OWNER/PROJECT'}
#   - {kind: catalog, file: /bbs/files/games/FILES.BBS}
#   - {kind: bulletins, folder: /bbs/bulletins}
