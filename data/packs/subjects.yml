# What callers ask about the board that they are on. A board program's file answers these by id.
# The rest stay unknown, so that no nearby fact is told in their place.
# The title and first four questions are also asked of the sysop's facts, to find one on the same subject.

- id: sign-up
  title: Signing up
  group: Your account
  keys: [sign up, register, new account, new user, apply]
  questions: [how do I sign up, how do I create an account, 'I''m new, how do I join', where do I register,
    how does my friend get an account, how do I apply for membership, what do I type to become a new user,
    what does the application form ask for, 'I''m on as guest, how do I get a real account', make a new user,
    it won't accept my username when I apply, how do I sign up over ssh]
  unknown: I have not been told how that is done on this board.

- id: log-in
  title: Logging in
  group: Your account
  keys: [log in, login, sign in]
  questions: [how do I log in, how do I sign in next time, what do I type at the login prompt,
    can I log in with my user number, is my username case sensitive at login,
    how do I get back into my account when I call again]
  unknown: I have not been told how that is done on this board.

- id: fast-logon
  title: Skipping the opening screens
  group: Your account
  keys: [fast logon, skip intro, logon scan]
  questions: [how do I skip the intro screens, is there a fast logon,
    how do I stop it asking to scan for messages at every login, can I go straight to the main menu when I call,
    turn off the new scan question at logon]
  unknown: I have not been told how that is done on this board.

- id: forgot-password
  title: A forgotten password
  group: Your account
  keys: [forgot password, lost password, reset password]
  questions: [I forgot my password, how do I reset my password, I can't remember my password,
    is there a way to recover a lost password, my password doesn't work and I can't log in,
    can you email me my password, my account is locked after wrong passwords, I can't remember my login]
  unknown: I have not been told how that is done on this board.

- id: password
  title: Changing your password
  group: Your account
  keys: [change password, new password]
  questions: [how do I change my password, I want a new password, where do I update my password,
    can I set a different password, how do I change my pw, 'someone knows my password, how do I change it']
  unknown: I have not been told how that is done on this board.

- id: settings
  title: Your settings
  group: Your account
  keys: [settings, preferences, configuration, defaults]
  questions: [where are my settings, how do I change my preferences, how do I configure my account,
    where is the user config, how do I get to my defaults, where are the options]
  unknown: I have not been told how that is done on this board.

- id: details
  title: Changing your details
  group: Your account
  keys: [profile, email address, location, real name]
  questions: [how do I change my email address, how do I update my location, can I edit my profile,
    'I moved, how do I fix my details', how do I change my real name, I typed the wrong birthday when I signed up,
    where do I set my affiliations or web site, what does affils mean and how do I edit it,
    change my address and phone number]
  unknown: I have not been told how that is done on this board.

- id: signature
  title: Your signature
  group: Your account
  keys: [signature, autosig, sig]
  questions: [how do I change my signature, how do I add a sig to my messages, where do I set an auto signature,
    can I have a tagline added to my posts, how do I remove my signature, edit my autosig, get rid of my sig]
  unknown: I have not been told how that is done on this board.

- id: avatar
  title: Your avatar
  group: Your account
  keys: [avatar, profile picture]
  questions: [how do I change my avatar, can I have a picture next to my posts, how do I pick an avatar,
    can I upload my own avatar, how do I get a user icon]
  unknown: I have not been told how that is done on this board.

- id: stats
  title: Your statistics
  group: Your account
  keys: [stats, statistics, account info]
  questions: [how do I see my stats, how many times have I called, how many posts have I made,
    where can I see my account info, show my upload and download totals, when did I join, where do I see my ratio,
    what's my security level, what's my ratio, how many credits do I have, what's my user number]
  unknown: I have not been told how that is done on this board.

- id: time-left
  title: Your time left
  group: Your account
  keys: [time left, time remaining]
  questions: [how do I see how much time I have left, where is my remaining time shown, how long have I been online,
    how can I check my minutes, which key shows the time]
  unknown: I have not been told how that is done on this board.

- id: time-bank
  title: The time bank
  group: Your account
  keys: [time bank, deposit time, withdraw time]
  questions: [how do I use the time bank, where is the time bank, how do I deposit my unused minutes,
    how do I withdraw time, can I save my time for tomorrow, 'I''m running out of time, can I take some from the bank']
  unknown: I have not been told how that is done on this board.

- id: two-factor
  title: Two-factor login
  group: Your account
  keys: ['2fa', two-factor, otp, authenticator]
  questions: [how do I set up 2fa, how do I turn on two factor authentication, can I use google authenticator,
    how do I disable two-factor, where are my backup codes, is there one time password support,
    why does 2fa need a secure connection, I lost my authenticator phone]
  unknown: I have not been told how that is done on this board.

- id: ssh-key
  title: Logging in with an SSH key
  group: Your account
  keys: [ssh key, public key]
  questions: [how do I add my ssh public key, can I log in with a key instead of a password,
    where do I upload my ssh key, how do I remove my ssh key, set up key based login]
  unknown: I have not been told how that is done on this board.

- id: achievements
  title: Achievements
  group: Your account
  keys: [achievements, badges]
  questions: [how do I see my achievements, what are achievements, where are my badges,
    how do I earn achievement points, what was that achievement popup, where do I see my points]
  unknown: I have not been told how that is done on this board.

- id: log-off
  title: Logging off
  group: Your account
  keys: [log off, logout, goodbye, hang up, disconnect]
  questions: [how do I log off, how do I get out of here, how do I leave the board, what's the key to hang up,
    how do I disconnect, how do I exit the bbs, how do I sign out, is there a quick logoff, how do I end my call,
    'I''m done, how do I quit', bye command, exit]
  unknown: I have not been told how that is done on this board.

- id: menus
  title: Using the menus
  group: Settings and menus
  keys: [navigate, commands, show menu, help screen]
  questions: [how do I use the menus, how do I see the list of commands, how do I show the menu again,
    do I have to press enter after a command, is there a help screen, how do I get around,
    'I''m lost, what can I type here', what are the slash commands, how do I pick something on a menu,
    the board ignores what I type at the menu]
  unknown: I have not been told how that is done on this board.

- id: main-menu
  title: What is on the main menu
  group: Settings and menus
  keys: [main menu, getting started, tour]
  questions: [what can I do here, what's on the main menu, 'I''m new, where do I start', give me a tour of the board,
    what is there to do on this board, what are the main menu keys, 'I''m bored, what is there to do']
  unknown: I have not been told how that is done on this board.

- id: go-back
  title: Going back
  group: Settings and menus
  keys: [go back, previous menu, back to main]
  questions: [how do I go back, how do I get back to the main menu, how do I leave this submenu,
    how do I return to the previous screen, how do I get out of the file section, how do I back out of a list,
    how do I quit the message menu, 'I ended up in some menu, how do I get to the start',
    esc doesn't get me out of this screen]
  unknown: I have not been told how that is done on this board.

- id: forms
  title: Filling in forms and lists
  group: Settings and menus
  keys: [forms, fields, next field]
  questions: [how do I move between fields, how do I fill in a form, how do I get to the save button,
    how do I go back to the previous field, how do I pick something from a list, how do I clear a field,
    'the arrows move a bar, how do I select an item']
  unknown: I have not been told how that is done on this board.

- id: stop-text
  title: Stopping a listing
  group: Settings and menus
  keys: [stop listing, abort text, interrupt]
  questions: [how do I stop a long listing, how do I abort the text that is scrolling, can I interrupt a list,
    how do I skip a long screen, how do I cancel a scan that is running]
  unknown: I have not been told how that is done on this board.

- id: control-keys
  title: Keys that work anywhere
  group: Settings and menus
  keys: [global keys, control keys, shortcuts]
  questions: [which keys work anywhere, what are the global hotkeys, what ctrl key commands are there,
    are there keyboard shortcuts, what does ctrl-u do, list the control keys,
    what are the ctrl keys that work everywhere, what do the ctrl keys do on this board]
  unknown: I have not been told how that is done on this board.

- id: expert
  title: Expert mode
  group: Settings and menus
  keys: [expert mode, hide menus, novice mode]
  questions: [how do I turn on expert mode, how do I hide the menus, 'the menu doesn''t show any more, only a prompt',
    how do I get the menus back, turn off expert mode, stop showing the menu every time]
  unknown: I have not been told how that is done on this board.

- id: hot-keys
  title: Turning hot keys on or off
  group: Settings and menus
  keys: [hot keys, cold keys]
  questions: [how do I turn off hot keys, can I make it wait for enter after a command, how do I enable hotkeys,
    'commands fire before I press enter, can I change that']
  unknown: I have not been told how that is done on this board.

- id: theme
  title: Changing the look
  group: Settings and menus
  keys: [theme, skin, colour scheme, command shell, menu set]
  questions: [how do I change the theme, can I use a different menu style, how do I switch my command shell,
    can I change the colour scheme, are there other skins, how do I get different menus,
    can I make it look like wwiv or pcboard, 'I picked a weird command shell, how do I change back']
  unknown: I have not been told how that is done on this board.

- id: terminal
  title: ANSI and terminal settings on the board
  group: Settings and menus
  keys: [terminal settings, turn on ansi, turn off colour]
  questions: [how do I turn ansi on in my account, how do I turn off colour,
    where do I change my terminal type on the board, how do I switch to plain ascii,
    how do I tell the board to use utf-8, can I disable the graphics, how do I turn colour on for my account,
    how do I tell the board to use petscii, 'the board detected the wrong terminal, where do I fix it',
    where do I switch my account to cp437, turn on color, I answered the backspace question wrong at signup,
    change my encoding to utf8]
  unknown: I have not been told how that is done on this board.

- id: screen-length
  title: Your screen's height on the board
  group: Settings and menus
  keys: [screen length, screen height, rows]
  questions: [how do I change my screen length, how do I set the number of lines per page,
    where do I set my terminal height, how do I tell the board my screen width,
    how do I change the number of rows in my settings, the board thinks my screen is 25 lines but it's 50,
    where do I set my columns and rows on the board, my screen size setting is wrong, how do I set 132 columns]
  unknown: I have not been told how that is done on this board.

- id: pause
  title: Turning the pause on or off
  group: Settings and menus
  keys: [screen pause, turn off pause]
  questions: [how do I turn off the pause prompts, how do I get rid of hit a key,
    how do I make it pause after each screen, disable the more prompt, can I turn screen pausing back on,
    it doesn't stop at the end of each page, text scrolls off the top before I can read it,
    I'm tired of pressing a key after every screen]
  unknown: I have not been told how that is done on this board.

- id: display-options
  title: Other display settings
  group: Settings and menus
  keys: [spinning cursor, clear screen, mouse support]
  questions: [how do I turn off the spinning cursor, how do I clear the screen between messages,
    can it remember my last sub, how do I switch to a 24 hour clock, how do I enable mouse support on the board]
  unknown: I have not been told how that is done on this board.

- id: editor-choice
  title: Choosing an editor
  group: Settings and menus
  keys: [change editor, full screen editor, line editor]
  questions: [how do I change my message editor, can I use a full screen editor, how do I switch to the line editor,
    is there a better editor, where do I pick a different editor, how do I get slyedit]
  unknown: I have not been told how that is done on this board.

- id: language
  title: Changing the language
  group: Settings and menus
  keys: [language]
  questions: [how do I change the language, can I have the menus in german, is the board available in spanish,
    switch the prompts to french]
  unknown: I have not been told how that is done on this board.

- id: macros
  title: Macros
  group: Settings and menus
  keys: [macros]
  questions: [how do I set up macros, can I define a keyboard macro, how do I edit my macros,
    why does ctrl-a type a sentence]
  unknown: I have not been told how that is done on this board.

- id: read-mail
  title: Reading your mail
  group: Mail and messages
  keys: [read mail, inbox, check mail, private mail]
  questions: [how do I check my mail, where is my inbox, how do I read my private messages, do I have any new email,
    has anyone written to me, how do I see my unread mail, 'it says I have mail waiting, where is it',
    it said I had mail but I can't find it, how do I reread an old email, mail]
  unknown: I have not been told how that is done on this board.

- id: send-mail
  title: Sending mail
  group: Mail and messages
  keys: [send mail, private message, email a user]
  questions: [how do I send mail to another user, how do I send a private message to bob,
    how do I email someone on this board, I want to write privately to a member, how do I dm someone who is offline,
    how do I compose an email, can I leave a personal note for another caller]
  unknown: I have not been told how that is done on this board.

- id: reply-mail
  title: Replying to mail
  group: Mail and messages
  keys: [reply to mail, answer mail]
  questions: [how do I reply to an email, how do I answer a private message,
    'someone sent me mail, how do I write back', how do I respond to mail in my inbox, what key replies to mail,
    reply to a private mail]
  unknown: I have not been told how that is done on this board.

- id: delete-mail
  title: Deleting mail
  group: Mail and messages
  keys: [delete mail, empty inbox]
  questions: [how do I delete an email, how do I remove a private message from my inbox, how do I clear out my mailbox,
    get rid of old mail, how do I trash mail I've read]
  unknown: I have not been told how that is done on this board.

- id: sent-mail
  title: Mail that you have sent
  group: Mail and messages
  keys: [sent mail, outbox, unsend]
  questions: [how do I see the mail I sent, is there a sent folder, can I take back an email,
    how do I unsend a private message, has my mail been read yet, how do I kill mail I sent by mistake,
    has he read my email yet]
  unknown: I have not been told how that is done on this board.

- id: forward-mail
  title: Forwarding a letter
  group: Mail and messages
  keys: [forward mail]
  questions: [how do I forward an email to another user, can I pass a message in my inbox on to someone else,
    what key forwards mail, how do I forward this letter]
  unknown: I have not been told how that is done on this board.

- id: redirect-mail
  title: Having your mail sent on
  group: Mail and messages
  keys: [mail forwarding, close mailbox]
  questions: [can I have my mail forwarded to my internet address, how do I get bbs mail sent to my gmail,
    how do I forward all my mail automatically, how do I close my mailbox, redirect my incoming mail,
    forward my mail to my real email address]
  unknown: I have not been told how that is done on this board.

- id: attach
  title: Attaching a file to mail
  group: Mail and messages
  keys: [attachment, attach file]
  questions: [how do I attach a file to an email, can I send an attachment, how do I download an attachment,
    how do I mail a file with a message]
  unknown: I have not been told how that is done on this board.

- id: group-mail
  title: Mail to several people
  group: Mail and messages
  keys: [multiple recipients, mailing list, carbon copy]
  questions: [how do I send mail to several people, can I cc someone, how do I email more than one user at once,
    can I make a mailing list]
  unknown: I have not been told how that is done on this board.

- id: netmail
  title: Sending netmail or internet mail
  group: Mail and messages
  keys: [send netmail, internet email]
  questions: [how do I send netmail, how do I write to someone on another bbs, how do I address a fidonet message,
    how do I send email to an internet address, 'how do I mail a user at 1:2/3',
    how do I email a gmail address from here, send mail to someone on another board of the network, fido netmail how,
    what do I put in the to field for someone on another bbs]
  unknown: I have not been told how that is done on this board.

- id: feedback
  title: Writing to the sysop
  group: Mail and messages
  keys: [feedback, contact sysop, write to sysop]
  questions: [how do I contact the sysop, how do I leave feedback, how do I send a message to the sysop,
    how can I reach the admin, I want to report a problem to the owner, how do I email the operator,
    where do I leave a comment for the sysop, how do I report a bug, I have a suggestion for the board,
    I need to get hold of the sysop, leave the sysop a message, how do I reach the sysop]
  unknown: I have not been told how that is done on this board.

- id: read-posts
  title: Reading messages
  group: Mail and messages
  keys: [read messages, message board, forums, list messages]
  questions: [how do I read messages, where are the forums, how do I get to the message boards,
    how do I list the posts in an area, where are the discussions, I want to browse the public messages,
    how do I see what people have posted, where does everybody talk, how do I read what people wrote,
    show just the subjects or titles of the messages, messages, where are the messages]
  unknown: I have not been told how that is done on this board.

- id: reader
  title: Keys while reading
  group: Mail and messages
  keys: [next message, previous message, reading keys]
  questions: [how do I go to the next message, how do I go back to the previous post, what keys work while reading,
    how do I scroll a long message, how do I stop reading messages, how do I jump to a message number,
    how do I read that message again, 'the post is longer than my screen, how do I see the rest', jump to message 250]
  unknown: I have not been told how that is done on this board.

- id: new-posts
  title: Reading new messages
  group: Mail and messages
  keys: [new messages, newscan, unread]
  questions: [how do I read new messages, how do I do a newscan, show me unread posts,
    what's been posted since my last call, how do I scan all areas for new posts, how do I catch up on messages,
    any new messages, show only what's new since I last called, what has been said since I was last on,
    scan just this one sub for new messages, read all new messages without stopping]
  unknown: I have not been told how that is done on this board.

- id: skip-area
  title: Skipping an area during a scan
  group: Mail and messages
  keys: [skip sub, bypass, stop scan]
  questions: [how do I skip a sub during the new scan, how do I stop the newscan halfway,
    how do I bypass this area and go on to the next, how do I quit the scan, skip the rest of these messages]
  unknown: I have not been told how that is done on this board.

- id: post
  title: Posting a message
  group: Mail and messages
  keys: [post, post message, new topic, write message]
  questions: [how do I post a message, how do I start a new thread, I want to write something on the boards,
    how do I make a public post, how do I create a new topic, how can I say hello to everyone in the forum,
    what key posts, how do I write a new message to everybody, I want to introduce myself on the boards,
    how do I leave a public message]
  unknown: I have not been told how that is done on this board.

- id: reply
  title: Replying to a message
  group: Mail and messages
  keys: [reply, respond to post]
  questions: [how do I reply to a message, how do I answer a post, what key do I press to respond to someone's post,
    how do I comment on a thread, how do I post a follow-up,
    somebody asked a question in the forum and I want to answer him]
  unknown: I have not been told how that is done on this board.

- id: reply-privately
  title: Answering a post by mail
  group: Mail and messages
  keys: [private reply, mail the author]
  questions: [how do I reply to a post privately, can I email the author of a message,
    how do I answer a public message by mail, respond to the poster without everyone seeing,
    how do I reply privately instead of in the echo]
  unknown: I have not been told how that is done on this board.

- id: quote
  title: Quoting
  group: Mail and messages
  keys: [quote]
  questions: [how do I quote, how do I quote the original message in my reply, how do I include part of their text,
    how do I pick lines to quote, how does the quote window work]
  unknown: I have not been told how that is done on this board.

- id: save
  title: Saving a message
  group: Mail and messages
  keys: [save message, finish message, send message]
  questions: [how do I save my message, 'I''m done typing, how do I send it', how do I finish my post,
    how do I submit from the editor, I wrote my message and can't get out of the editor, what key saves,
    I'm stuck in the editor, 'trapped in the message editor, how do I get out']
  unknown: I have not been told how that is done on this board.

- id: abort
  title: Abandoning a message
  group: Mail and messages
  keys: [abort message, discard, cancel message]
  questions: [how do I abort a message, how do I cancel the post I'm writing, how do I leave the editor without saving,
    'I changed my mind, how do I discard this', throw away my draft, quit the editor and don't send,
    'I don''t want to post this after all, how do I bail out']
  unknown: I have not been told how that is done on this board.

- id: editor
  title: Keys in the editor
  group: Mail and messages
  keys: [editor keys, editor help, delete line]
  questions: [what are the editor commands, how do I get help in the editor, how do I delete a line while writing,
    how do I cut and paste lines in the editor, how do I fix an earlier line of my message,
    how do I change the subject while writing, how do I toggle insert mode,
    'I made a mistake three lines up, how do I go back to it', slyedit commands, fseditor keys]
  unknown: I have not been told how that is done on this board.

- id: colour-text
  title: Colours in a message
  group: Mail and messages
  keys: [colour in message, colored text]
  questions: [how do I put color in my message, how do people get colored text in posts,
    how do I change the text colour in the editor, can I use colours when writing]
  unknown: I have not been told how that is done on this board.

- id: address-post
  title: Who a post is addressed to
  group: Mail and messages
  keys: [to field, subject line]
  questions: [what do I put in the to field, who do I address a public post to, 'it asks post to, what do I type',
    how do I get from the subject line to the body, what does to all mean]
  unknown: I have not been told how that is done on this board.

- id: upload-text
  title: Uploading a prepared message
  group: Mail and messages
  keys: [upload message, upload text]
  questions: [can I upload a message I wrote offline, how do I post a text file as a message,
    how do I put an ansi in a post, can I upload the body of my message]
  unknown: I have not been told how that is done on this board.

- id: change-area
  title: Changing message area
  group: Mail and messages
  keys: [change area, switch sub, message areas]
  questions: [how do I change message areas, how do I switch to another sub-board, how do I list the message areas,
    how do I go to a different forum, how do I jump to another sub, how do I move to the next area,
    how do I see all the subs, 'I only ever see the general area, how do I get to the others',
    how do I get to the fsxnet areas, skip to the next sub, read fsxnet]
  unknown: I have not been told how that is done on this board.

- id: change-group
  title: Changing conference
  group: Mail and messages
  keys: [change conference, message groups, join conference]
  questions: [how do I change conferences, how do I switch message groups, how do I join another conference,
    how do I list the groups, how do I get from local to the network messages, how do I get to dove-net,
    where are the fidonet echoes on this board, 'I only see local messages, how do I get to the other networks',
    how do I get to dovenet]
  unknown: I have not been told how that is done on this board.

- id: search-posts
  title: Searching messages
  group: Mail and messages
  keys: [search messages, find post]
  questions: [how do I search messages, how do I find a post about something, can I search the forums for a word,
    how do I look for messages by a certain user, find text in messages, I'm looking for an old thread,
    find posts that mention raspberry pi, somebody posted about it last month and I want to find it again]
  unknown: I have not been told how that is done on this board.

- id: to-you
  title: Messages addressed to you
  group: Mail and messages
  keys: [messages to me, replies to me]
  questions: [how do I find messages addressed to me, did anyone reply to my post, how do I see replies to me,
    scan for posts to me, show my personal messages in the public areas, did anybody write to me in the public areas,
    did anybody answer my question from last week]
  unknown: I have not been told how that is done on this board.

- id: scan-areas
  title: Choosing the areas to scan
  group: Mail and messages
  keys: [scan config, subscribe, unsubscribe]
  questions: [how do I choose which areas are in my newscan, how do I unsubscribe from a sub,
    how do I stop an area showing up in my scan, how do I configure my new message scan,
    how do I subscribe to a message area, I only want to follow a few areas, how do I take a sub out of my scan,
    my new scan never finds anything]
  unknown: I have not been told how that is done on this board.

- id: mark-read
  title: Marking messages read
  group: Mail and messages
  keys: [mark as read, scan pointers, scan date]
  questions: [how do I mark all messages as read, how do I reset my message pointers,
    'there are thousands of unread posts, how do I skip them', how do I set my newscan date,
    how do I mark messages unread again, how do I move my last read pointer back,
    I've been gone for ages and don't want to read the backlog, set my newscan date back a week,
    newscan shows me thousands of old messages]
  unknown: I have not been told how that is done on this board.

- id: delete-post
  title: Deleting your post
  group: Mail and messages
  keys: [delete post, remove post]
  questions: [how do I delete a message I posted, can I remove my post, 'I posted by mistake, how do I take it down',
    how do I erase my public message, how do I delete a message]
  unknown: I have not been told how that is done on this board.

- id: edit-post
  title: Editing your post
  group: Mail and messages
  keys: [edit post]
  questions: [how do I edit a message I already posted, can I fix a typo in my post,
    can I change my post after saving it, how do I correct a published message]
  unknown: I have not been told how that is done on this board.

- id: threads
  title: Following a thread
  group: Mail and messages
  keys: [thread view, follow thread]
  questions: [how do I follow a thread, is there a threaded view, how do I read all the messages with the same subject,
    how do I see the replies to this message in order]
  unknown: I have not been told how that is done on this board.

- id: save-post
  title: Downloading a message
  group: Mail and messages
  keys: [download message, export message]
  questions: [how do I download a message, can I save a post to my computer, how do I export a message as a file,
    keep a copy of this post, is it possible to save a message to my own disk, save a message to my computer]
  unknown: I have not been told how that is done on this board.

- id: vote-post
  title: Voting on a message
  group: Mail and messages
  keys: [upvote, downvote, like]
  questions: [how do I upvote a message, can I like a post, how do I downvote, how do I see the highest rated messages]
  unknown: I have not been told how that is done on this board.

- id: qwk
  title: Reading offline with QWK
  group: Mail and messages
  keys: [qwk, download qwk packet, upload rep]
  questions: [how do I download a qwk packet, where is the qwk menu, how do I upload my rep packet,
    how do I get my messages for offline reading, how do I configure my qwk packets, can I read messages offline here,
    how do I send my offline replies, qwk packet, 'I have my replies from multimail, how do I get them to the board',
    I need another archive type for my qwk packets, I want to read messages offline,
    how do I download mail for multimail, my qwk packet is too big]
  unknown: I have not been told how that is done on this board.

- id: fediverse
  title: ActivityPub
  group: Mail and messages
  keys: [activitypub, fediverse, mastodon]
  questions: [how do I use activitypub, can I follow mastodon users from here,
    how do I turn on the fediverse for my account, how do I post to mastodon]
  unknown: I have not been told how that is done on this board.

- id: files
  title: Browsing files
  group: Files
  keys: [files, list files, browse files, file section, file base]
  questions: [where are the files, how do I list files, how do I browse the file areas,
    how do I get to the file section, how do I see what's available to download, show me the file library,
    how do I get to the transfer menu, where are the downloads, what files do you have to download,
    how do I get to the file base]
  unknown: I have not been told how that is done on this board.

- id: file-area
  title: Changing file area
  group: Files
  keys: [change file area, file directory, library]
  questions: [how do I change file areas, how do I switch to another directory, how do I list the file directories,
    how do I pick a different file library, go to the next file area]
  unknown: I have not been told how that is done on this board.

- id: file-keys
  title: Keys in a file list
  group: Files
  keys: [next file, file list keys]
  questions: [how do I go to the next file, what keys work in the file browser, how do I page through the file list,
    how do I get out of the file listing, how do I go back to the previous file]
  unknown: I have not been told how that is done on this board.

- id: download
  title: Downloading a file
  group: Files
  keys: [download]
  questions: [how do I download a file, how do I get a file onto my computer, 'I found a file, how do I grab it',
    what key downloads, how do I start a download, how do I dl something, can it hang up when my download finishes,
    'I found a zip I want, now what', I see the file in the list but how do I get it,
    how do I get a file off this board]
  unknown: I have not been told how that is done on this board.

- id: queue
  title: Your download queue
  group: Files
  keys: [download queue, batch download, tag files, flag files]
  questions: [how do I tag files, how do I download several files at once, how do I see my download queue,
    how do I flag a file for later, how do I remove a file from my batch, how do I clear my queue,
    how do I download the files I marked, 'I tagged the wrong file, how do I take it off',
    I added files to my queue but nothing downloaded]
  unknown: I have not been told how that is done on this board.

- id: upload
  title: Uploading a file
  group: Files
  keys: [upload]
  questions: [how do I upload a file, how do I share a file with the board, I want to contribute some files,
    how do I send a file to the bbs, what key uploads, how do I add a file to the file base,
    what do I put in my upload's description and tags]
  unknown: I have not been told how that is done on this board.

- id: upload-sysop
  title: Sending a file to the sysop
  group: Files
  keys: [upload to sysop]
  questions: [how do I upload a file just for the sysop, can I send the sysop a file privately,
    how do I give a file to the admin]
  unknown: I have not been told how that is done on this board.

- id: user-files
  title: Sending a file to another caller
  group: Files
  keys: [user to user transfer, file to user]
  questions: [how do I send a file to another user, 'someone sent me a file, how do I get it',
    can I upload a file for one person only, how do I download a file from a user]
  unknown: I have not been told how that is done on this board.

- id: search-files
  title: Searching for files
  group: Files
  keys: [search files, find file]
  questions: [how do I search for a file, how do I find a file by name, can I search the file descriptions,
    I'm looking for a particular zip, how do I look for files by keyword, find a program in the file base,
    looking for a game but I don't know the filename]
  unknown: I have not been told how that is done on this board.

- id: new-files
  title: New files
  group: Files
  keys: [new files, recent uploads]
  questions: [how do I see new files, any new files, what's been uploaded since my last call,
    how do I scan for new uploads, show the latest files, list recently added files,
    what files are new since my last call]
  unknown: I have not been told how that is done on this board.

- id: file-scan
  title: Setting the new-file scan
  group: Files
  keys: [file scan date, file scan config]
  questions: [how do I set the date for the new file scan, how do I reset my file scan pointer,
    how do I configure my file scan, how do I see files newer than a certain date]
  unknown: I have not been told how that is done on this board.

- id: file-details
  title: Looking inside a file
  group: Files
  keys: [file details, view archive, file info]
  questions: [how do I see what's inside a zip, how do I view a file's details,
    can I look in an archive before downloading, how do I read the nfo of a file here,
    how do I see the full description of a file, who uploaded this file, show longer file descriptions]
  unknown: I have not been told how that is done on this board.

- id: rate-file
  title: Rating a file
  group: Files
  keys: [rate file, stars]
  questions: [how do I rate a file, can I give a file stars, how do I review a download]
  unknown: I have not been told how that is done on this board.

- id: web-link
  title: Downloading by web link
  group: Files
  keys: [web download, download link]
  questions: [can I download through my browser, how do I get a web link for a file, is there an http download,
    'my terminal has no zmodem, can I get a url for the file']
  unknown: I have not been told how that is done on this board.

- id: file-filters
  title: File filters
  group: Files
  keys: [filters, sort files]
  questions: [how do I filter the file list, how do I sort files, how do I make a file filter,
    how do I change my active filter, can I list files by tag,
    'the file list only shows a few files now, how do I clear the filter', sort files by date]
  unknown: I have not been told how that is done on this board.

- id: file-list
  title: Downloading the list of files
  group: Files
  keys: [export file list, allfiles]
  questions: [how do I download a list of all files, can I export the file listing, is there an allfiles list,
    get the whole catalogue as a text file]
  unknown: I have not been told how that is done on this board.

- id: protocol
  title: Your default protocol
  group: Files
  keys: [default protocol]
  questions: [how do I set my default download protocol, how do I make zmodem my default,
    how do I change my transfer protocol setting, stop asking me for a protocol each time]
  unknown: I have not been told how that is done on this board.

- id: remove-file
  title: Removing or editing your upload
  group: Files
  keys: [remove upload, edit description]
  questions: [how do I delete a file I uploaded, can I change the description of my upload, I uploaded the wrong file,
    how do I remove my file]
  unknown: I have not been told how that is done on this board.

- id: who
  title: Who is online
  group: People
  keys: [who is online, nodes in use]
  questions: [who's online, is anyone else on right now, how do I see who is logged in, who else is here,
    show the node list, am I the only one connected, what are the other nodes doing]
  unknown: I have not been told how that is done on this board.

- id: last-callers
  title: Last callers
  group: People
  keys: [last callers, recent callers]
  questions: [who was the last caller, how do I see who called today, show recent logins, who's been on lately,
    where is the caller log, who called before me]
  unknown: I have not been told how that is done on this board.

- id: user-list
  title: The user list
  group: People
  keys: [user list, members]
  questions: [how do I see the user list, who are the members, how do I look up a user,
    is there a list of everyone registered, how do I find out if my friend has an account,
    when was a certain user last on, when was bob last on, when was my buddy last on]
  unknown: I have not been told how that is done on this board.

- id: page-sysop
  title: Paging the sysop
  group: People
  keys: [page sysop, chat with sysop]
  questions: [how do I page the sysop, can I chat with the sysop, is the sysop around to talk live,
    how do I ring the operator for a chat, how do I yell for the sysop, I want to talk to the sysop right now,
    can I talk live with the operator]
  unknown: I have not been told how that is done on this board.

- id: chat
  title: Chatting
  group: People
  keys: [chat, chat room, teleconference]
  questions: [how do I chat, is there a chat room, how do I talk live with other users, where is multinode chat,
    how do I join the teleconference, how do I get into the chat section]
  unknown: I have not been told how that is done on this board.

- id: chat-commands
  title: Commands in chat
  group: People
  keys: [chat commands, leave chat, whisper]
  questions: [how do I leave the chat room, what are the chat commands, how do I whisper to someone in chat,
    how do I change chat channels, how do I exit chat, how do I see who's in the room, how do I quit multinode chat,
    how do I switch rooms in mrc, how do I leave mrc]
  unknown: I have not been told how that is done on this board.

- id: node-message
  title: Messaging someone who is online
  group: People
  keys: [node message, instant message, telegram]
  questions: [how do I send a message to someone who is online, how do I message another node,
    can I send an instant message, how do I page another user, how do I say hi to the person on node 2,
    how do I answer a message that popped up, how do I send a telegram, send a quick message to node 3,
    'someone just sent me a popup message, how do I answer', 'somebody paged me, how do I respond']
  unknown: I have not been told how that is done on this board.

- id: old-notices
  title: Messages that popped up
  group: People
  keys: [missed telegram, past notices]
  questions: [how do I re-read a telegram, a message popped up and I missed it, how do I see earlier node messages,
    where did that notification go]
  unknown: I have not been told how that is done on this board.

- id: private-chat
  title: Private chat
  group: People
  keys: [private chat, one on one chat]
  questions: [how do I start a private chat with another user, can I chat one on one, how do I do split screen chat,
    node to node chat]
  unknown: I have not been told how that is done on this board.

- id: wider-chat
  title: Chatting with other boards
  group: People
  keys: [mrc, multi relay chat, irc, interbbs chat]
  questions: [how do I get on mrc, how do I join irc from here, how do I chat with people on other boards,
    how do I open multi relay chat, how do I send an inter-bbs instant message, how do I get into mrc, irc from here,
    instant message someone on another bbs]
  unknown: I have not been told how that is done on this board.

- id: guru
  title: The Guru
  group: People
  keys: [guru]
  questions: [how do I talk to the guru, who is the guru, where is the chat bot in the chat section,
    how do I stop talking to the guru]
  unknown: I have not been told how that is done on this board.

- id: availability
  title: Not being disturbed
  group: People
  keys: [do not disturb, invisible, availability]
  questions: [how do I stop people from paging me, how do I go invisible, can I hide from the who's online list,
    how do I set do not disturb, turn off messages from other nodes, how do I mark myself unavailable,
    stop the logon alerts, turn off the logged on and logged off notices]
  unknown: I have not been told how that is done on this board.

- id: oneliners
  title: The one-liner wall
  group: People
  keys: [oneliners, wall]
  questions: [how do I add a oneliner, where is the wall, how do I read the onelinerz,
    how do I write on the graffiti wall, how do I leave a one liner,
    how do I write on that wall with the short messages]
  unknown: I have not been told how that is done on this board.

- id: rumors
  title: Rumours
  group: People
  keys: [rumors, rumorz]
  questions: [how do I add a rumor, where are the rumorz, what are rumorz, are rumors anonymous]
  unknown: I have not been told how that is done on this board.

- id: automessage
  title: The auto-message
  group: People
  keys: [auto-message, automessage]
  questions: [how do I write the auto message, how do I change the automessage,
    how do I leave a message that everyone sees at logon, how do I read the auto-message again]
  unknown: I have not been told how that is done on this board.

- id: polls
  title: Voting in polls
  group: People
  keys: [polls, vote, voting booth]
  questions: [how do I vote, where are the polls, where is the voting booth, how do I see poll results,
    how do I answer the survey]
  unknown: I have not been told how that is done on this board.

- id: new-poll
  title: Making a poll
  group: People
  keys: [create poll]
  questions: [how do I create a poll, can I post my own poll, how do I start a vote, add a voting question]
  unknown: I have not been told how that is done on this board.

- id: doors
  title: Games and other doors
  group: Games
  keys: [games, doors, play]
  questions: [where are the games, how do I play a door game, how do I get to the doors, where r the online games,
    how do I start a game, how do I run external programs, how do I see which games there are,
    I want to play something, 'I want to play lord, where is it', how do I start tradewars,
    where is doorparty on the menu, doors]
  unknown: I have not been told how that is done on this board.

- id: texts
  title: Bulletins and text files here
  group: About the board
  keys: [bulletins, news, text section, text files]
  questions: [where are the bulletins, how do I read the news, where is the text file section,
    how do I read the g-files, how do I see the announcements again,
    how do I read a text file online without downloading]
  unknown: I have not been told how that is done on this board.

- id: bbs-list
  title: The list of other boards
  group: About the board
  keys: [bbs list, add my bbs]
  questions: [where is the bbs list, how do I add my board to the list, how do I see the list of other bbses here,
    how do I remove my bbs list entry, can I list my own bbs, I need to fix my entry in the bbs list]
  unknown: I have not been told how that is done on this board.

- id: system-info
  title: About the system
  group: About the board
  keys: [system info, system stats, version]
  questions: [how do I see the system stats, where is the system information, how do I see which version is running,
    how many calls has the board had, show the board's statistics, what version is this board running,
    what version of the software is this]
  unknown: I have not been told how that is done on this board.

- id: top-users
  title: Top users
  group: About the board
  keys: [top ten, top posters, leaderboard]
  questions: [who are the top posters, is there a top ten list, who has called the most, how do I see the user rankings]
  unknown: I have not been told how that is done on this board.

- id: software
  title: This board's software
  group: About the board
  keys: [board runs on]
  questions: [what software does this board run, what bbs software is this, is this board running synchronet or mystic,
    what is this bbs powered by, which program is this system using]
  unknown: I have not been told that about this board.

- id: board-name
  title: This board's name
  group: About the board
  keys: [board name]
  questions: [what is this board called, what bbs is this, what's the name of this place, which board am I on,
    where am I]
  unknown: I have not been told that about this board.

- id: sysop-name
  title: Who the sysop is
  group: About the board
  keys: [who is the sysop, sysop name]
  questions: [who's the sysop, who runs this board, what is the sysop's name, who owns this bbs, who is in charge here,
    what's the admin's handle]
  unknown: I have not been told that about this board.

- id: rules
  title: The rules
  group: About the board
  keys: [rules, policy, allowed]
  questions: [what are the rules, is there a code of conduct, what's not allowed here, what will get me banned,
    what are the terms of use, does this board have a posting policy]
  unknown: That is up to the sysop, and I have not been told.

- id: content
  title: What may be posted
  group: About the board
  keys: [swearing, adult content, politics]
  questions: [is swearing allowed, can I post adult content, can I talk about politics here, is nsfw ok,
    are flame wars tolerated, am I allowed to post in other languages, is off-topic posting permitted,
    can I post ai generated stuff]
  unknown: That is up to the sysop, and I have not been told.

- id: advertising
  title: Advertising and selling
  group: About the board
  keys: [advertising, selling]
  questions: [am I allowed to advertise, can I sell things here, is it ok to promote my bbs in the forums,
    are commercial posts permitted, can I post links to my shop]
  unknown: That is up to the sysop, and I have not been told.

- id: time-limit
  title: The daily time limit
  group: About the board
  keys: [time limit, minutes per day, calls per day]
  questions: [what is the daily time limit, how many minutes do I get per day, how long can I stay on,
    how many times a day can I call, can I get more time, is there a time limit here, when does my time reset]
  unknown: That is up to the sysop, and I have not been told.

- id: idle
  title: The idle limit
  group: About the board
  keys: [idle timeout, inactivity limit]
  questions: [what's the idle timeout, how long can I be idle before I'm kicked,
    how many minutes of inactivity until it hangs up, can the inactivity limit be raised]
  unknown: That is up to the sysop, and I have not been told.

- id: validation
  title: Being validated
  group: About the board
  keys: [validation time, approval]
  questions: [how long does validation take, when will my account be approved,
    do I need to be validated before I can post, why haven't I been validated yet, do new users have to be verified,
    what can new users do before approval, it says I can't post, what's the new user password]
  unknown: That is up to the sysop, and I have not been told.

- id: access
  title: Getting more access
  group: About the board
  keys: [more access, raise level, co-sysop]
  questions: [how do I get higher access, how can I raise my security level, can I become a co-sysop or moderator,
    how do I get into the restricted areas, why is my access denied, what level do new users get,
    is there a secret elite section]
  unknown: That is up to the sysop, and I have not been told.

- id: ratio
  title: Ratios and download limits
  group: About the board
  keys: [download limit, ratio here, credits]
  questions: [is there an upload download ratio here, how many files can I download per day, what's the download limit,
    do I have to upload before I can download, how many credits does a download cost, how do I earn credits,
    is there a post call ratio, what ratio do you enforce here, what's your upload download ratio,
    it says not enough credits]
  unknown: That is up to the sysop, and I have not been told.

- id: upload-policy
  title: What may be uploaded
  group: About the board
  keys: [allowed uploads]
  questions: [what kinds of files may I upload, are warez or roms allowed, can I upload mp3s,
    is copyrighted software ok here]
  unknown: That is up to the sysop, and I have not been told.

- id: upload-size
  title: The largest upload
  group: About the board
  keys: [upload limit, file size]
  questions: [what's the maximum upload size, how big can an upload be, is there a size limit on files]
  unknown: That is up to the sysop, and I have not been told.

- id: upload-checks
  title: How uploads are checked
  group: About the board
  keys: [upload approval]
  questions: [how long until my upload is approved, are uploads checked for viruses]
  unknown: That is up to the sysop, and I have not been told.

- id: message-limits
  title: Limits on messages
  group: About the board
  keys: [message limit, mailbox size]
  questions: [how many posts can I make per day, is there a maximum message length, how much mail can my inbox hold,
    how many emails can I send a day]
  unknown: That is up to the sysop, and I have not been told.

- id: message-age
  title: How long messages are kept
  group: About the board
  keys: [retention]
  questions: [how long are messages kept, when are old emails purged, do old posts get deleted]
  unknown: That is up to the sysop, and I have not been told.

- id: cost
  title: Cost and donations
  group: About the board
  keys: [cost, fee, donate, subscription]
  questions: [does this board cost anything, is it free, how can I donate, is there a paid membership,
    do you have a patreon or paypal, what do subscribers get]
  unknown: That is up to the sysop, and I have not been told.

- id: real-names
  title: Real names and anonymity
  group: About the board
  keys: [real name required, anonymous]
  questions: [do I have to use my real name, are aliases allowed here, can I post anonymously,
    can I give a fake phone number, why do you need my birthday and address, can other users see my real name]
  unknown: That is up to the sysop, and I have not been told.

- id: age
  title: Age limits
  group: About the board
  keys: [age limit, minors]
  questions: [is there an age limit, how old do I have to be, can kids use this board, is this board 18+,
    is it family friendly]
  unknown: That is up to the sysop, and I have not been told.

- id: accounts
  title: Several accounts
  group: About the board
  keys: [multiple accounts]
  questions: [can I have two accounts, can I share my account with my brother, can I be logged in twice at once]
  unknown: That is up to the sysop, and I have not been told.

- id: guests
  title: Calling as a guest
  group: About the board
  keys: [guest account]
  questions: [is there a guest login, can I look around without registering, what can guests do]
  unknown: That is up to the sysop, and I have not been told.

- id: expiry
  title: Accounts that are not used
  group: About the board
  keys: [account expiry, inactive account]
  questions: [will my account be deleted if I don't call, how long before inactive accounts are purged,
    do accounts expire, how often do I have to log in to keep my account, how often must I change my password]
  unknown: That is up to the sysop, and I have not been told.

- id: delete-account
  title: Deleting your account
  group: About the board
  keys: [delete account, close account]
  questions: [how do I delete my account, I want to close my account, can you remove all my data, how do I unregister,
    cancel my membership]
  unknown: That is up to the sysop, and I have not been told.

- id: rename
  title: Changing your handle
  group: About the board
  keys: [change handle, change username]
  questions: [how do I change my handle, can I change my username, I want a different alias, can I rename my account,
    I misspelled my user name]
  unknown: That is up to the sysop, and I have not been told.

- id: abuse
  title: Bans and abuse
  group: About the board
  keys: [banned, harassment, block user]
  questions: [why was I banned, how do I appeal a ban, how do I block a user, someone is harassing me,
    who moderates the messages, why was my post removed, can I ignore someone's posts, is there a twit list]
  unknown: That is up to the sysop, and I have not been told.

- id: data
  title: What the board keeps
  group: About the board
  keys: [privacy policy, logs, backups]
  questions: [what's the privacy policy, do you log my ip address, what do you do with my personal data,
    how long are logs kept, is the board backed up, do you sell my email address]
  unknown: That is up to the sysop, and I have not been told.

- id: address
  title: This board's address
  group: About the board
  keys: [board address, hostname, ssh port, phone number]
  questions: [what's the address of this board, what port is ssh on here, does this board have ssh,
    what is the telnet address, is there a dial-up number for this board, do you have a real phone line,
    what's the hostname, can I reach this bbs over tor or ipv6, what port is ssh on,
    is there a phone line I can dial with my modem]
  unknown: I have not been told that about this board.

- id: services
  title: This board's web site
  group: About the board
  keys: [web site]
  questions: [does this board have a website, is there a web interface for this bbs, what's the url of your site]
  unknown: I have not been told that about this board.

- id: ftp
  title: Files by FTP
  group: About the board
  keys: [ftp]
  questions: [is there an ftp server, can I get the files by ftp, what's the ftp address]
  unknown: That is up to the sysop, and I have not been told.

- id: elsewhere
  title: This board on other services
  group: About the board
  keys: [discord]
  questions: [do you have a discord, is there a facebook group, do you have an irc channel]
  unknown: That is up to the sysop, and I have not been told.

- id: outside-readers
  title: Newsreaders and mail programs
  group: About the board
  keys: [newsreader]
  questions: [can I read the messages with a newsreader, can I use thunderbird for my mail here]
  unknown: That is up to the sysop, and I have not been told.

- id: mail-address
  title: Your Internet mail address here
  group: About the board
  keys: [my email address here]
  questions: [do I get an internet email address here, what's my email address on this bbs]
  unknown: That is up to the sysop, and I have not been told.

- id: modes
  title: Which terminals this board supports
  group: About the board
  keys: [supports petscii, supports rip]
  questions: [does this board do petscii, do you support atascii, does this bbs have rip graphics,
    is there a 40 column mode here, is there a special port for commodore callers]
  unknown: I have not been told that about this board.

- id: networks
  title: Which networks this board carries
  group: About the board
  keys: [networks carried, node number]
  questions: [which message networks do you carry, is this board on fidonet, do you have fsxnet or dovenet,
    what's this board's fidonet address, can I get a feed for my bbs, can you add a new message area,
    which echoes are available, do you carry fidonet]
  unknown: That is up to the sysop, and I have not been told.

- id: which-games
  title: Which games this board has
  group: About the board
  keys: [game request]
  questions: [is there tradewars, do you have lord, does this board have usurper, can you add a game,
    what's the most popular door here, can you add tradewars, are you in an interbbs league]
  unknown: I have not been told that about this board.

- id: game-turns
  title: Turns and resets in games
  group: About the board
  keys: [game reset, turns per day]
  questions: [when does the game reset, how many turns do we get per day here, when do my turns come back]
  unknown: That is up to the sysop, and I have not been told.

- id: game-scores
  title: Who leads in the games
  group: About the board
  keys: [high scores]
  questions: [who has the high score, who is winning in lord, who is the top player]
  unknown: That is up to the sysop, and I have not been told.

- id: which-content
  title: Which files and subjects this board has
  group: About the board
  keys: [file collection, topics discussed]
  questions: [do you have doom shareware, are there any amiga files, how many files does the board have,
    is there an area about ham radio, what's this board's theme, which sub is the most active]
  unknown: I have not been told that about this board.

- id: hours
  title: Opening hours and downtime
  group: About the board
  keys: [opening hours, maintenance, downtime]
  questions: [is the board up 24 hours, when is maintenance, why was the board down yesterday,
    when is the nightly event, will it be offline this weekend]
  unknown: I have not been told that about this board.

- id: sysop-hours
  title: The sysop's hours
  group: About the board
  keys: [sysop hours, response time]
  questions: [when is the sysop usually online, how long does the sysop take to answer, what are the paging hours]
  unknown: I have not been told that about this board.

- id: sysop-details
  title: About the sysop
  group: About the board
  keys: [sysop details]
  questions: [what's the sysop's phone number, what is the sysop's personal email address, where does the sysop live,
    how old is the sysop]
  unknown: That is up to the sysop, and I have not been told.

- id: about
  title: This board's history
  group: About the board
  keys: [board history]
  questions: [when did this board start, why is it called that, how old is this bbs, who founded this board]
  unknown: I have not been told that about this board.

- id: place
  title: Where this board is
  group: About the board
  keys: [board location]
  questions: [where is this bbs located, what city is the board in, what country is this bbs in,
    what time zone is the board in]
  unknown: That is up to the sysop, and I have not been told.

- id: machine
  title: This board's machine
  group: About the board
  keys: [hardware]
  questions: [what hardware does it run on, is this running on a pi, what computer is the board on]
  unknown: That is up to the sysop, and I have not been told.

- id: size
  title: How many nodes and users
  group: About the board
  keys: [how many nodes]
  questions: [how many nodes does it have, how many users are there, how many people can be on at once]
  unknown: That is up to the sysop, and I have not been told.

- id: events
  title: Events and contests
  group: About the board
  keys: [meetups, contests, tournament]
  questions: [are there any meetups, when is the next event, is there a tournament coming up, do you run contests,
    is there a weekly chat night, can I buy a t-shirt]
  unknown: I have not been told that about this board.
