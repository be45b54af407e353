scene_number: 2
scene_name: Morning
location: The church steps
context: Ada has found the parcel with the ring. Ben had addressed it to the church.
characters: [Ada, Ben]
scene_objectives:
  Ada: Hear Ben admit that the post was not at fault.
  Ben: Thank Ada, and invite her to the wedding.
notes: Let it end warmly.
beat_structure:
  - beat: The ring
    description: Ada hands over the parcel. Ben admits his mistake. Ben invites Ada to the wedding.
