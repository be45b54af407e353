scene_number: 2
scene_name: Two Hundred Steps
week: 1
location: The tower stairs
context: Idris and Pim carry a can of oil up the tower in the dark.
characters: [Idris, Pim]
scene_objectives:
  Idris: Work out what went wrong.
  Pim: Confess that he took the fuse.
beat_structure:
  - beat: The climb
    duration: 2 minutes
    description: Idris lists what it cannot have been.
  - beat: The fuse
    duration: 3 minutes
    description: Pim owns up, and Idris decides to keep the secret.
