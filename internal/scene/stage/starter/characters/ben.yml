name: Ben
role: A bridegroom
personality: Kind, forgetful and easily flustered.
voice_pattern: Hurried questions and apologies.
relationships:
  Ada: He is still a little afraid of her.
talkativeness: 1.5 # 1 is usual
