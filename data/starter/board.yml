# The board's settings. All are optional.
name: Copper Kettle BBS

# Words that mean the same here, besides the built-in ones.
synonyms:
  - [cinder keep, dungeon, rpg]
  - [star freight, space trading]
