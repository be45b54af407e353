name: Oskar
age: 58
role: Cook
personality: Gloomy and kind. He meets every crisis with soup.
voice_pattern: |
  Slow and mournful. "We may as well eat first."
relationships:
  Morag: He has loved her quietly for twenty years.
  Pim: His only willing taster.
current_arc: Asking Morag to come ashore with him.
