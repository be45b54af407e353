scene_number: 2
scene_name: Two Hundred Steps
week: 1
location: The tower stairs
context: Idris and Pim carry a can of oil up the tower in the dark, as the new electric lamp has failed.
characters: [Idris, Pim]
scene_objectives:
  Idris: Work out what went wrong.
  Pim: Confess that he took the fuse.
beat_structure:
  - beat: The climb
    duration: 2 minutes
    description: Idris cannot see why the new lamp failed. Pim asks what a fuse is for.
  - beat: The fuse
    duration: 3 minutes
    description: Pim admits that he took the fuse. Idris promises to keep the secret.
notes: Idris is never angry. He took things apart as a boy, too.
