- keys: [cinder keep, dungeon, play]
  fact: Cinder Keep is the dungeon game of this board. It is under Main > Doors.
- keys: [fare, price, pay]
  fact: The fare for the crossing is three riddles solved.
