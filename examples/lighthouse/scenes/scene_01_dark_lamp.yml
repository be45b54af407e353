scene_number: 1
scene_name: The Dark Lamp
week: 1
location: The lighthouse kitchen
context: It is Morag's farewell supper, and a gale is rising. The new automatic lamp is burning for the first time.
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
    description: Oskar serves the soup. They drink to Morag's forty years. Morag wants no fuss.
  - beat: Darkness
    duration: 3 minutes
    description: The lamp has just gone out. Wren suspects sabotage. Hedda warns that the night ferry is due.
  - beat: The stairs
    duration: 2 minutes
    description: Morag decides to light the old oil lamp. Idris offers to carry the oil up.
