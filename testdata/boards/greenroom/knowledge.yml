# A fictional board of look-alike facts. This file and the questions beside it are model-written and model-labelled.
- keys: [audition, book audition]
  fact: 'Book an audition slot by pressing A on the Callboard and picking a free ten minutes.'
- keys: [cancel audition, withdraw]
  fact: 'To cancel an audition, open My Slots and press X at least a day ahead.'
- keys: [buy tickets, ticket price]
  fact: 'Tickets are 14 pounds each, bought from the Box Office menu with B.'
- keys: [return tickets, refund]
  fact: 'Return tickets for a full refund up to 48 hours before curtain with Box Office, R.'
- keys: [borrow costume, wardrobe]
  fact: 'Borrow a costume by mailing Odile in Wardrobe with your sizes. Loans last three weeks.'
- keys: [return costume, wardrobe]
  fact: 'Bring borrowed costumes back, washed, to the blue hamper by the stage door.'
- keys: [donate props, give furniture]
  fact: 'Props you want to donate can be left at the workshop on Saturday mornings.'
- keys: [join crew, volunteer backstage]
  fact: 'Join the backstage crew by adding your name under Rota, J. No experience is needed.'
- keys: [leave crew, quit rota]
  fact: 'To come off the crew rota, tell Bashir two weeks ahead so that he can find cover.'
- keys: [reminders on, rehearsal alerts]
  fact: 'Switch rehearsal reminders on with REMIND YES; they arrive by email at noon.'
- keys: [reminders off, stop alerts]
  fact: 'Silence rehearsal reminders with REMIND NO. Cancellation notices still reach you.'
- keys: [subscribe newsletter, prompt sheet]
  fact: 'Get our monthly newsletter, The Prompt Sheet, by ticking box N in your profile.'
- keys: [unsubscribe newsletter]
  fact: 'Stop the newsletter by replying to any issue with the word ENOUGH.'
- keys: [publish headshot, public profile]
  fact: 'Make your headshot visible to everyone with Profile, P.'
- keys: [hide headshot, private profile]
  fact: 'Hide your headshot from everyone except directors with Profile, H.'
- keys: [upload script, submit play]
  fact: 'Submit a play of your own as a PDF in Library, S. The reading panel replies within six weeks.'
- keys: [download script, get script]
  fact: 'Cast members download their scripts from Library, G, using the code from their director.'
- keys: [lock thread, close replies]
  fact: 'Lock a thread you started by pressing L on its first post, and nobody can reply.'
- keys: [unlock thread, reopen]
  fact: 'Only a moderator can reopen a locked thread; mail Tamsin with its title.'
- keys: [henry IV part 1, dates]
  fact: 'Henry IV Part 1 runs from 4 to 8 March, directed by Priya Nair.'
- keys: [henry IV part 2, dates]
  fact: 'Henry IV Part 2 runs from 15 to 19 April, directed by Col Whitlock.'
- keys: [henry V, dates]
  fact: 'Henry V plays outdoors in Abbey Gardens from 10 to 14 June.'
- keys: [richard II, reading]
  fact: 'Richard II is a one-night rehearsed reading on 21 September, with free entry.'
- keys: [richard III, dates]
  fact: 'Richard III runs from 11 to 15 November and has sword fights and strobe lighting.'
- keys: [studio 1, dance floor]
  fact: 'Studio 1 is on the ground floor, with mirrors and a sprung floor, at 12 pounds an hour.'
- keys: [studio 2, piano]
  fact: 'Studio 2 is upstairs and has the upright piano. It costs 8 pounds an hour.'
- keys: [cuemaster 3.1, sound laptop]
  fact: 'CueMaster 3.1 is on the sound laptop and plays WAV files only.'
- keys: [cuemaster 3.5, booth desktop]
  fact: 'CueMaster 3.5 is on the booth desktop and plays WAV, MP3 and video.'
- keys: [cuemaster 4.0, upgrade]
  fact: 'Do not open our shows in CueMaster 4.0: it converts them so that the theatre machines cannot read them.'
- keys: [juniors, age 7 to 11]
  fact: 'Juniors, for ages 7 to 11, meet on Saturdays at 10 am.'
- keys: [teens, age 12 to 17]
  fact: 'Teen Company, for ages 12 to 17, meets on Wednesdays at 6 pm.'
- keys: [unlock building, first in]
  fact: 'First into the building? Take the key from the key safe and disarm the alarm with your fob.'
- keys: [lock up, last out]
  fact: 'Last one out leaves the ghost light on, arms the alarm and puts the key back in the key safe.'
- keys: [sign in, arrive, call time]
  fact: 'Sign in on show nights by typing HERE on the stage door terminal, 45 minutes before curtain.'
- keys: [sign out, going home]
  fact: 'Sign out after a show by typing GONE on the stage door terminal, so the fire list is right.'
- keys: [change password]
  fact: 'Change your board password under Profile, W. It needs ten characters or more.'
- keys: [forgot password, locked out]
  fact: 'If you have forgotten your password, ring the office on 01632 960418 for a temporary one.'
- keys: [stage name, display name]
  fact: 'Set the stage name shown on your posts under Profile, D.'
- keys: [adult membership, subs]
  fact: 'Adult membership is 40 pounds a year, due each September.'
- keys: [student membership, discount]
  fact: 'Student membership is 15 pounds a year with a valid student card.'
- keys: [car parking, park]
  fact: 'Cars can park free in Tanner Street car park after 6 pm.'
- keys: [bicycle, bike rack]
  fact: 'Bicycles go in the rack behind the workshop, never in the corridor.'
- keys: [wheelchair, step-free]
  fact: 'Wheelchair spaces are in row A, reached by the ramp from Mill Lane.'
- keys: [hearing loop, hearing aid]
  fact: 'The hearing loop covers rows B to F; set your aid to T.'
- keys: [offer lift, car share]
  fact: 'Offer a lift by posting your route and spare seats in the Wheels area.'
- keys: [need lift, get ride]
  fact: 'If you need a lift, mail Gwen by noon on the day and she will match you with a driver.'
- keys: [lighting desk, etc ion, training]
  fact: 'Training on the ETC Ion lighting desk is on the first Monday of each month, with Rufus.'
- keys: [sound desk, yamaha, training]
  fact: 'Training on the Yamaha sound desk is on the last Thursday of each month, with Mei.'
- keys: [expenses, claim money]
  fact: 'Claim expenses by mailing a photo of the receipt to the Treasurer within 30 days.'
- keys: [miss rehearsal, absence]
  fact: 'If you will miss a rehearsal, mark the date under Callboard, U, and tell your stage manager.'
