- keys: [log off]
  fact: Press G to log off.
