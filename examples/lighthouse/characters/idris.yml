name: Idris
age: 34
role: Engineer from the lighthouse service
personality: Polite, exact and seasick. He trusts manuals.
voice_pattern: |
  Careful and technical, with many apologies. "Sorry, but strictly speaking, no."
relationships:
  Morag: He admires her and is afraid of her.
  Pim: A bright boy, who reminds him of himself.
  Wren: She keeps quoting him wrongly.
current_arc: Finding that not everything is in the manual.
