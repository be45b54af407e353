# A fictional board of look-alike facts. This file and the questions beside it are model-written and model-labelled.
- keys: [follow a diver, get alerts for someone]
  fact: 'To follow a diver, open their profile and press F. Their new dive logs appear in your feed.'
- keys: [unfollow a diver, stop alerts for someone]
  fact: 'To unfollow a diver, open their profile and press X. Their new dive logs vanish from your feed.'
- keys: [mute the chat bell, silence chat]
  fact: 'To mute the chat bell, type /hush in the Lagoon. New lines arrive without a beep.'
- keys: [unmute the chat bell, hear chat again]
  fact: 'To unmute the chat bell, type /ring in the Lagoon. New lines arrive with a beep.'
- keys: [make a log public, share a dive log]
  fact: 'To make a dive log public, open it and press P. Every caller can then read it.'
- keys: [make a log private, keep a dive log to myself]
  fact: 'To make a dive log private, open it and press V. Only you can then read it.'
- keys: [use metric units, depths in metres]
  fact: 'To show depths in metres, type UNITS M. Temperatures change to Celsius as well.'
- keys: [use imperial units, depths in feet]
  fact: 'To show depths in feet, type UNITS F. Temperatures change to Fahrenheit as well.'
- keys: [tide table for gull point, gull point tides]
  fact: 'The tide table for Gull Point is bulletin 3, updated every Monday.'
- keys: [tide table for otter cove, otter cove tides]
  fact: 'The tide table for Otter Cove is bulletin 4, updated every Thursday.'
- keys: [reef raiders 1, first reef raiders game]
  fact: 'Reef Raiders 1 is a single-player game on key A in the Arcade.'
- keys: [reef raiders 2, reef raiders sequel]
  fact: 'Reef Raiders 2 is a four-player game on key B in the Arcade.'
- keys: [send a bottle, write an anonymous note]
  fact: 'To send a message in a bottle, press B on the Beach and type your note. A random caller gets it.'
- keys: [receive a bottle, read an anonymous note]
  fact: 'To receive a message in a bottle, press C on the Beach to comb the sand. A random caller wrote it.'
- keys: [how many bottles, bottle limit]
  fact: 'You can send three messages in a bottle a day, each up to 400 characters.'
- keys: [book the boat trip, reserve a seat on the boat]
  fact: 'To book the club boat trip, type BOAT and choose an empty seat.'
- keys: [price of the boat trip, boat fare]
  fact: 'The club boat trip costs 35 dollars a seat, paid at the dock.'
- keys: [when the boat leaves, boat departure time]
  fact: 'The club boat trip leaves Pier 6 at 07:30 every Saturday.'
- keys: [divelog version 3.2, old divelog files]
  fact: 'DiveLog 3.2 files must be converted with DLCONV before you upload them.'
- keys: [divelog version 3.8, new divelog files]
  fact: 'DiveLog 3.8 files need no converting before you upload them.'
- keys: [set up qodem, calling with qodem]
  fact: 'With Qodem, set the emulation to ANSI and turn Doorway mode on for the games.'
- keys: [set up netrunner, calling with netrunner]
  fact: 'With NetRunner, set the emulation to ANSI and turn font scaling off for the games.'
- keys: [buy shells, get more shells]
  fact: 'To buy shells, visit the Bait Shop and press B. Each shell costs 10 credits.'
- keys: [sell shells, trade in shells]
  fact: 'To sell shells, visit the Bait Shop and press S. Each shell earns 7 credits.'
- keys: [tank camera 1, octopus camera]
  fact: 'Tank camera 1 shows the octopus and takes a new picture every 5 minutes.'
- keys: [tank camera 2, jellyfish camera]
  fact: 'Tank camera 2 shows the jellyfish and takes a new picture every 15 minutes.'
- keys: [who runs the photo contest, contest judge]
  fact: 'The photo contest is judged by Dr Imani Cole from the marine station.'
- keys: [photo contest deadline, when entries close]
  fact: 'The photo contest closes on the 25th of each month at midnight.'
- keys: [adopt a crab, get a pet crab]
  fact: 'To adopt a hermit crab, type ADOPT in the Rockpool and give it a name.'
- keys: [turn on storm warnings, weather alerts]
  fact: 'To turn on storm warnings, type STORM. A banner appears at login when a gale is forecast.'
- keys: [archive a letter, put mail away]
  fact: 'To archive a letter, press A while reading it. It moves from your inbox to the Sea Chest.'
- keys: [link my dive computer, pair a dive computer]
  fact: 'To link a dive computer to your account, type PAIR and enter its serial number.'
- keys: [cannot log in, account locked]
  fact: 'After five wrong passwords an account is locked for 20 minutes. Wait, then try again.'
- keys: [change my handle, pick a new name]
  fact: 'To change your handle, write to Coral, the sysop, with the new name you want.'
- keys: [oceannet echoes, read oceannet]
  fact: 'OceanNet echoes are in message areas 40 to 52.'
- keys: [identify a creature, what did i find]
  fact: 'To get a creature identified, post a description in the What Is It area. A volunteer answers within two days.'
- keys: [upvote a sighting, like a sighting]
  fact: 'To upvote a sighting, press + while viewing it.'
- keys: [level 1 snorkel course, beginner class]
  fact: 'The Level 1 snorkel course meets on Tuesdays at 18:00 in the town pool.'
- keys: [zoom in on the chart, closer map view]
  fact: 'To zoom in on the sea chart, press the right square bracket key.'
- keys: [idle timeout, kicked for doing nothing]
  fact: 'The board hangs up after 10 minutes without a keypress.'
- keys: [join the beach cleanup, volunteer for litter picking]
  fact: 'To join the beach cleanup crew, type CREW on the Beach. Gloves and bags are provided.'
- keys: [dim the screen, darker menus]
  fact: 'To dim the menus, type DUSK. Bright text is drawn in darker shades.'
- keys: [brighten the screen, lighter menus]
  fact: 'To brighten the menus, type DAWN. Dark text is drawn in lighter shades.'
- keys: [rent a wetsuit, hire a wetsuit]
  fact: 'A 5 mm wetsuit can be rented from the club shed for 8 dollars a day.'
