name: Pim
age: 12
role: The keeper's grandson
personality: Curious and quick. He takes things apart.
voice_pattern: |
  Eager questions. "What does this one do?"
relationships:
  Morag: His grandmother, whom he hates to let down.
  Idris: A stranger from the mainland. Pim calls him Mr Idris.
  Oskar: Slips him biscuits.
current_arc: Owning up to a mistake for the first time.
talkativeness: 1.5
