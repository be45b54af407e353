# A fictional board of look-alike facts. This file and the questions beside it are model-written and model-labelled.
- keys: [chat, room, Top Deck, enter]
  fact: 'To enter the Top Deck chat room, type BOARD at the Depot menu.'
- keys: [chat, room, Top Deck, quit, exit]
  fact: 'To exit the Top Deck chat room, type /alight on an empty line.'
- keys: [away, status, afk, chat]
  fact: 'To mark yourself as away, type /doze. People who page you are told you are asleep.'
- keys: [away, back, status]
  fact: 'To mark yourself as back, type /wake. People who page you are told you are around.'
- keys: [screen, lines, more, pause]
  fact: 'To turn screen pausing on, type PAUSE 1. Long text stops at a More prompt after each page.'
- keys: [screen, more, pause, scrolling]
  fact: 'To turn screen pausing off, type PAUSE 0. Long text scrolls with no More prompt after each page.'
- keys: [radio, volume, loud, sound]
  fact: 'To raise the radio volume, press the up arrow in the Night Radio player.'
- keys: [radio, volume, sound, music]
  fact: 'To lower the radio volume, press the down arrow in the Night Radio player.'
- keys: [route, bus, story, N9]
  fact: 'Route N9 is the ghost story area, moderated by Wren.'
- keys: [route, bus, N19, story, poems]
  fact: 'Route N19 is the poetry area, moderated by Osei.'
- keys: [game, taxi, door, Taxi Wars]
  fact: 'Taxi Wars 2 starts a new round every 30 days and allows 12 players.'
- keys: [game, taxi, Taxi Wars, new]
  fact: 'Taxi Wars 3 starts a new round every 60 days and allows 24 players.'
- keys: [ticket, pass, time, night pass]
  fact: 'To get a Night Pass, type PASS at the Ticket Office and confirm with Y.'
- keys: [ticket, pass, tokens, cost]
  fact: 'A Night Pass costs 15 tokens at the Ticket Office.'
- keys: [pass, time, ticket, limit]
  fact: 'A Night Pass lasts seven nights from the moment you get it.'
- keys: [mail, netmail, send, message]
  fact: 'To send netmail, press N in the Mailbag and give the name and node address.'
- keys: [mail, netmail, message, read]
  fact: 'To read netmail sent to you, press I in the Mailbag and pick the message.'
- keys: [net, network, mail, AgoraNet]
  fact: 'AgoraNet messages are tossed at 01:00 and our hub is Lantern BBS.'
- keys: [net, network, mail, tqw]
  fact: 'tqwNet messages are tossed at 05:00 and our hub is Moth Hotel.'
- keys: [lost, found, property, item]
  fact: 'To report an item you lost, press L in Lost Property and describe it.'
- keys: [lost, found, property]
  fact: 'To report an item you found, press F in Lost Property and describe it.'
- keys: [terminal, phone, app, MuffinTerm]
  fact: 'On MuffinTerm, hold your phone sideways and pick the 80 column mode.'
- keys: [terminal, phone, app, Termius]
  fact: 'On Termius, hold your phone sideways and pick the smallest font size.'
- keys: [line, node, port, telnet]
  fact: 'Line 5 answers telnet on port 2305 and is open to everyone.'
- keys: [line, node, port, telnet, staff]
  fact: 'Line 6 answers telnet on port 2306 and is kept for moderators.'
- keys: [friend, buddy, list, add]
  fact: 'To add someone to your seatmate list, type SEAT + and their handle.'
- keys: [friend, buddy, list]
  fact: 'To remove someone from your seatmate list, type SEAT - and their handle.'
- keys: [time, clock, show, prompt]
  fact: 'To show the clock in your prompt, type CLOCK SHOW.'
- keys: [alarm, time, wake, set]
  fact: 'To set a bedtime alarm, type ALARM and a time such as 02:30. The board nags you when it comes.'
- keys: [wall, graffiti, message, write]
  fact: 'To write on the bus shelter wall, press W at logoff. You get one line of 70 characters.'
- keys: [tokens, money, give, send]
  fact: 'To give tokens to another caller, type TIP, their handle and the amount.'
- keys: [open, hours, time, night]
  fact: 'The board takes calls from 21:00 to 06:00 London time and is closed all day.'
- keys: [password, login, help, account]
  fact: 'If your password is refused, log in as GUEST and leave a note for Mo, who will reset it.'
- keys: [account, new, register, login]
  fact: 'To open an account, type NEW at the login prompt and answer four questions.'
- keys: [kick, ban, chat, room]
  fact: 'To ban someone from a private booth you own, type /eject and their handle.'
- keys: [editor, message, write, Quill]
  fact: 'The Quill 2.4 editor saves your message with Ctrl-Z.'
- keys: [quiz, game, night, trivia]
  fact: 'The Last Stop trivia quiz starts at midnight on Wednesdays.'
- keys: [encrypt, diary, private, journal]
  fact: 'To encrypt your sleep diary, type SEAL and choose a passphrase.'
- keys: [log, record, chat, capture]
  fact: 'To start recording a chat to your mailbox, type /tape.'
- keys: [file, download, timetable, bus]
  fact: 'Scans of the 1987 bus timetables are in file area 8.'
- keys: [theme, dark, colour, screen]
  fact: 'To switch to the amber night theme, type THEME AMBER.'
- keys: [radio, skip, track, music]
  fact: 'To skip forward a track in the mixtape player, press the full stop key.'
- keys: [radio, track, back, music]
  fact: 'To skip back a track in the mixtape player, press the comma key.'
- keys: [vote, poll, night, ticket]
  fact: 'To vote in the weekly poll, press V at the Depot menu and pick an answer.'
