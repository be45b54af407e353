name: Wren
age: 28
role: Reporter for the mainland paper
personality: Restless and warm. She wants a big story.
voice_pattern: |
  Talks in headlines. "Can I quote you on that?"
relationships:
  Idris: Her dullest source, and she likes him.
  Hedda: Refuses to be interviewed.
current_arc: Putting the notebook down to help.
