name: Hedda
age: 45
role: Skipper of the supply boat
personality: Blunt and practical. She watches the weather, not people.
voice_pattern: |
  A few words at a time. "Tide turns at two."
relationships:
  Morag: Old rivals at cards.
  Wren: Cargo that talks.
current_arc: Admitting that she will miss the run.
talkativeness: 0.5
