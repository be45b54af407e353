name: Morag
age: 67
role: Keeper of Skerry Light
personality: Proud, dry and stubborn. She has not missed a night in forty years.
voice_pattern: |
  Short, flat sentences. "It will hold." "I have seen worse."
relationships:
  Idris: He has come to replace her with a box.
  Pim: Her grandson, whom she is secretly training.
current_arc: Learning that the light can go on without her.
aliases: [Gran]
