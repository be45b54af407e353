reward: The fare is paid. Step aboard, and keep your hands out of the water.
riddles:
  - riddle: We are twins who dip our heads all day, and never drink. What are we?
    answers: [oars, paddles]
    hint: I have one in each hand.
  - riddle: You throw me away when you need me, and take me back when you are done. What am I?
    answers: [anchor]
    hint: I hang from a chain.
  - riddle: I lie on the lake each morning and am never wet; by noon I am gone. What am I?
    answers: [fog, mist]
    hint: It hides the far shore.
  - riddle: I sit on the fire with a belly full of lake, and sing when I am angry. What am I?
    answers: [kettle]
    hint: This board is named for one.
