scene_number: 3
scene_name: First Light
week: 1
location: The gallery round the lamp
context: It is dawn. The ferry is safely past, and the boat waits to take Morag ashore.
characters: [Morag, Oskar, Hedda, Wren]
scene_objectives:
  Morag: Leave without a speech.
  Oskar: Ask Morag to open a cafe with him.
  Hedda: Catch the tide.
  Wren: Decide what to leave out of her story.
beat_structure:
  - beat: Tired
    duration: 2 minutes
    description: Hedda says that the boat must leave soon. Wren decides to write no story.
    exit: [Hedda, Wren]
  - beat: The question
    duration: 3 minutes
    description: Oskar asks Morag to open a cafe with him. Morag hesitates. Morag says yes.
