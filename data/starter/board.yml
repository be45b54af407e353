# The board's settings. All are optional.
name: Copper Kettle BBS

# Words that mean the same here, besides the built-in ones.
synonyms:
  - [cinder keep, dungeon, rpg]
  - [star freight, space trading]

# Dates are told in this zone.
timezone: America/Chicago

# Live facts. A url can also be an address, such as https://github.com/OWNER/PROJECT.
live:
  - {kind: releases, url: live/releases.atom}
  - {kind: events, url: live/events.ics}
  - {kind: catalog, url: live/catalog.csv}
