# A fictional board of look-alike facts. This file and the questions beside it are model-written and model-labelled.
- keys: [change password, new password]
  fact: 'To change your password, press P in the Settings menu and type the old one once and the new one twice.'
- keys: [forgot password, reset password]
  fact: 'Forgotten your password? Type RESET at the login prompt and a one-time code goes to your registered email.'
- keys: [change handle, rename]
  fact: 'Handles can be changed once a year. Send Marguerite a note with the one you want.'
- keys: [close account, delete account]
  fact: 'Type GOODBYE FOREVER at the main menu to close your account. It is erased after 14 days.'
- keys: [colour on, enable ansi]
  fact: 'Turn ANSI colour on with /COLOR at any prompt.'
- keys: [colour off, plain text]
  fact: 'For plain text with no colour, type /MONO. It sticks between calls.'
- keys: [join conference, subscribe]
  fact: 'Join a conference by typing J and its number; it is then part of your new-message scan.'
- keys: [leave conference, unsubscribe]
  fact: 'Drop a conference from your scan with D and its number. Your old posts stay there.'
- keys: [send netmail, write netmail]
  fact: 'To send netmail, press N in the Mail menu and give the name and full FidoNet address of the recipient.'
- keys: [receive netmail, my netmail address]
  fact: 'People on other boards can netmail you at your handle, 1:342/88. It lands in your ordinary inbox.'
- keys: [upload, send file]
  fact: 'Upload by pressing U in the file area and starting a ZMODEM send. Each file can be up to 20 MB.'
- keys: [download, get file]
  fact: 'Download by tagging files with the space bar and pressing D. You may take 100 MB a day.'
- keys: [block user, twit list]
  fact: 'Type TWIT and a handle to block that person; their posts and mail vanish for you.'
- keys: [unblock user, forgive]
  fact: 'FORGIVE followed by a handle takes that person off your twit list.'
- keys: [hide, invisible, who list]
  fact: 'Use /CLOAK to keep your name off the who-is-online list.'
- keys: [visible, unhide, who list]
  fact: 'Use /APPEAR to put your name back on the who-is-online list.'
- keys: [line 1, dial-up, modem number]
  fact: 'Line 1 is 555-0141 and has a USRobotics Courier that runs at up to 33600 bps.'
- keys: [line 2, slow modem, dial-up]
  fact: 'Line 2 is 555-0142, kept at 300 to 2400 bps for vintage modems.'
- keys: [telnet, telnet port]
  fact: 'Telnet callers connect to semaphore.example on port 2323.'
- keys: [ssh, ssh port, encrypted]
  fact: 'SSH is on port 2222 of semaphore.example; log in with your handle and board password.'
- keys: [flagmail 1.1, date bug]
  fact: 'FlagMail 1.1 stamps replies with the year 1925. Run DATEFIX.COM from file area 4 to cure it.'
- keys: [flagmail 1.7, crash]
  fact: 'FlagMail 1.7 crashes on packets of over 500 messages, so set your packet limit to 400.'
- keys: [flagmail 2.0, requirements]
  fact: 'FlagMail 2.0 needs a 386 and 4 MB of memory, and is FLAG20.ZIP in file area 4.'
- keys: [lord, red dragon, forest fights]
  fact: 'Legend of the Red Dragon is door 1, with 25 forest fights a day.'
- keys: [lord II, new world, turns]
  fact: 'LORD II: New World is door 6, and gives you 3000 turns a day.'
- keys: [tradewars, universe reset]
  fact: 'TradeWars 2002 is door 3. Its universe is reset on the first of January and July.'
- keys: [barren realms, bre, league]
  fact: 'Barren Realms Elite is door 4, played in a league against five other boards.'
- keys: [level 10, new user time]
  fact: 'Level 10 is where new callers start: 30 minutes a day and no posting.'
- keys: [level 20, validated]
  fact: 'Level 20 comes once you answer the validation email, and gives 90 minutes a day and posting.'
- keys: [level 50, supporter]
  fact: 'Level 50 is for supporters who give 15 dollars a year, and has no time limit.'
- keys: [deposit time, time bank]
  fact: 'Save unused minutes by typing BANK IN and a number. The bank holds at most 300.'
- keys: [withdraw time, time bank]
  fact: 'Take saved minutes out with BANK OUT, up to 60 in one day.'
- keys: [download qwk, offline mail]
  fact: 'Collect a QWK packet of new messages with G in the Offline menu.'
- keys: [upload rep, offline replies]
  fact: 'Send your offline replies back as SEMAPHOR.REP with R in the Offline menu.'
- keys: [syncterm, font]
  fact: 'In SyncTERM, set the screen mode to 80x25 and the font to Codepage 437 English.'
- keys: [putty, garbled boxes]
  fact: 'In PuTTY, garbled boxes are fixed by choosing CP437 under Window, Translation.'
- keys: [commodore 64, petscii]
  fact: 'Commodore 64 callers get 40-column PETSCII menus by pressing DEL at the first screen.'
- keys: [edit post, typo]
  fact: 'You can edit a post of your own for 20 minutes: read it and press E.'
- keys: [delete post, remove post]
  fact: 'Delete a post of your own by pressing K while reading it. Copies already echoed to other boards remain.'
- keys: [undelete mail, trash]
  fact: 'Deleted private mail waits in Trash for 7 days; press R there to restore it.'
- keys: [allow pages, pager on]
  fact: 'Let other callers page you by typing /OPEN.'
- keys: [stop pages, do not disturb]
  fact: 'Stop other callers from paging you with /QUIET.'
- keys: [page sysop, sysop chat]
  fact: 'Page Marguerite, the sysop, with Y at the main menu. She answers from 7 to 10 pm Mountain time.'
- keys: [maintenance, nightly downtime]
  fact: 'The board is down every night from 3:00 to 3:20 am Mountain time for maintenance.'
- keys: [file area 2, dos games]
  fact: 'File area 2 holds DOS shareware games, sorted by year.'
- keys: [file area 12, ham radio]
  fact: 'File area 12 holds ham radio software and antenna plans.'
- keys: [add signature, set signature]
  fact: 'Write a signature of up to three lines under Settings, G. It goes on every post.'
- keys: [remove signature, no signature]
  fact: 'Leave your signature off a single post by saving with /SN instead of /S.'
- keys: [import address book]
  fact: 'Import an address book by uploading a file named CONTACTS.CSV in the Mail menu.'
- keys: [export mail, back up mail]
  fact: 'Export all your private mail as one mbox file with X in the Mail menu.'
