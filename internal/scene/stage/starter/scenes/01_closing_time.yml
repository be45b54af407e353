scene_number: 1
scene_name: Closing Time
location: The post office counter
context: It is closing time. The parcel with Ben's wedding ring has not come.
characters: [Ada, Ben]
# Each of these is told only to that character.
scene_objectives:
  Ada: Lock up and go home.
  Ben: Get the ring tonight.
beat_structure:
  - beat: The knock
    duration: 2 minutes
    description: Ben asks for his parcel. Ada says that it is not here.
    enter: Ben
  - beat: The promise
    duration: 2 minutes
    description: Ada promises to search every sack.
    exit: Ben
