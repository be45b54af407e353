scene_number: 1
scene_name: The Dark Lamp
week: 1
location: The lighthouse kitchen
context: At the farewell supper, with a gale rising, the new automatic lamp goes out.
characters: [Morag, Idris, Pim, Wren, Oskar, Hedda]
scene_objectives:
  Morag: Get the old oil lamp lit, without asking for help.
  Idris: Prove that the fault is not in his machine.
  Pim: Hide the fuse in his pocket.
  Wren: Get someone to say that it is sabotage.
  Oskar: Have everyone finish the soup.
  Hedda: Warn them that the night ferry is due.
beat_structure:
  - beat: The toast
    duration: 2 minutes
    description: They drink to Morag, awkwardly.
  - beat: Darkness
    duration: 3 minutes
    description: The lamp fails, and everyone blames someone.
  - beat: The stairs
    duration: 2 minutes
    description: They agree to climb up and light the old lamp.
