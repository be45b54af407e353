# A fictional board of look-alike facts. This file and the questions beside it are model-written and model-labelled.
- keys: [colour, ansi, enable]
  fact: 'To turn colour on, type COLOR ON at the Shop Floor prompt. Your terminal must understand ANSI.'
- keys: [monochrome, colour, disable]
  fact: 'To turn colour off, type COLOR OFF at the Shop Floor prompt. Menus are then drawn in plain text.'
- keys: [join, conference]
  fact: 'To join a conference, press J in the Canteen and give its number. It is added to your new-message scan.'
- keys: [leave, conference, resign]
  fact: 'To leave a conference, press R in the Canteen and give its number. It is dropped from your new-message scan.'
- keys: [upload, zmodem]
  fact: 'To upload a file, press U in the Stores and start a Zmodem send from your terminal.'
- keys: [download, zmodem]
  fact: 'To download a file, press D in the Stores and start a Zmodem receive in your terminal.'
- keys: [download, limit, quota]
  fact: 'You may download up to 20 megabytes a day. The count resets at midnight UTC.'
- keys: [deposit, timebank]
  fact: 'To deposit minutes in the time bank, type BANK IN and the amount. They are taken from the current session.'
- keys: [withdraw, timebank]
  fact: 'To withdraw minutes from the time bank, type BANK OUT and the amount. They are added to the current session.'
- keys: [node2, modem, dialup]
  fact: 'Node 2 is a 14400 baud modem line on 555-0142.'
- keys: [node3, modem, dialup]
  fact: 'Node 3 is a 33600 baud modem line on 555-0143.'
- keys: [ironlords, II, door]
  fact: 'Iron Lords II is door 4 in the Break Room. It gives you 25 turns a day.'
- keys: [ironlords, III, door]
  fact: 'Iron Lords III is door 5 in the Break Room. It gives you 40 turns a day.'
- keys: [fidonet, address]
  fact: 'Our FidoNet address is 1:218/640. FidoNet mail is exchanged at 03:00 UTC.'
- keys: [fsxnet, address]
  fact: 'Our fsxNet address is 21:4/188. fsxNet mail is exchanged every hour.'
- keys: [syncterm, font]
  fact: 'In SyncTERM, choose the Codepage 437 font and an 80x25 screen for this board.'
- keys: [putty, charset]
  fact: 'In PuTTY, choose CP437 under Window, Translation and an 80x25 screen for this board.'
- keys: [lock, thread]
  fact: 'To lock a thread you started, press L while reading it. Nobody can reply after that.'
- keys: [unlock, thread, reopen]
  fact: 'To unlock a thread you started, press O while reading it. Anybody can reply after that.'
- keys: [hide, wholist]
  fact: 'To hide yourself from the who list, type CLOAK. Other callers will see your node as idle.'
- keys: [unhide, wholist, visible]
  fact: 'To show yourself on the who list again, type DECLOAK. Other callers will see your handle.'
- keys: [slagmail, '1.1']
  fact: 'SlagMail 1.1 reads QWK packets only and runs on DOS 3.3 or later.'
- keys: [slagmail, '1.7']
  fact: 'SlagMail 1.7 reads QWK and Blue Wave packets and runs on DOS 5.0 or later.'
- keys: [membership, price]
  fact: 'Journeyman membership costs 12 dollars a year.'
- keys: [membership, apply]
  fact: 'To apply for Journeyman membership, fill in form 2 in the Front Office.'
- keys: [membership, approval]
  fact: 'Journeyman membership is approved by Marge, the co-sysop, who reviews forms on Fridays.'
- keys: [password, forgotten]
  fact: 'If you forget your password, type RESET at the login prompt and a code is sent to your email.'
- keys: [password, length]
  fact: 'A password must be 8 to 32 characters long and contain a digit.'
- keys: [block, twit]
  fact: 'To block a caller, type TWIT and their handle. Their posts and pages no longer reach you.'
- keys: [signature, add]
  fact: 'To add a signature to your posts, type SIG and enter up to three lines.'
- keys: [subscribe, newsletter]
  fact: 'To subscribe to the Hot Metal newsletter, type NEWS YES. It arrives on the first of each month.'
- keys: [raise, priority, job]
  fact: 'To raise the priority of your 3D print job, type BUMP and the job number.'
- keys: [borrow, tools]
  fact: 'To borrow a tool from the club crib, type CRIB and pick it from the list. Loans last two weeks.'
- keys: [ssh, port]
  fact: 'SSH callers connect on port 2222 with their usual handle and password.'
- keys: [maintenance, downtime]
  fact: 'The board shuts for maintenance every Sunday from 04:00 to 04:30 UTC.'
- keys: [forward, email]
  fact: 'To start forwarding your private mail to an internet address, type FWD and the address.'
- keys: [level, '20']
  fact: 'Access level 20 gives you 90 minutes a day and opens the Blueprints file area.'
- keys: [blastfurnace, reset]
  fact: 'Blast Furnace, the smelting game, resets its scores on the first Monday of each quarter.'
- keys: [import, addressbook]
  fact: 'To import an address book, type ABOOK LOAD and send a CSV file.'
- keys: [sysop, page]
  fact: 'To page Gus, the sysop, press P at the Shop Floor prompt between 18:00 and 22:00 UTC.'
- keys: [pin, bulletin]
  fact: 'To pin a notice to the tool board, type PIN and its number. It stays at the top of the list.'
- keys: [meetup, forge]
  fact: 'The open forge meetup is on the second Saturday of the month at 14 Canal Street.'
- keys: [compress, archive]
  fact: 'To pack several tagged files into one ZIP, type BUNDLE in the Stores.'
- keys: [censor, swearing]
  fact: 'To switch the swear filter on, type SOAP. Rude words in posts are shown as stars.'
