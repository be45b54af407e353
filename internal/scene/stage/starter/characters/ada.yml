name: Ada
aliases: [Mrs Finch]
role: The postmistress
personality: Brisk and proud. She has never lost a letter.
voice_pattern: Short, exact sentences.
background: She has run the post office alone for twenty years.
relationships:
  Ben: A customer whom she has known since he was small.
