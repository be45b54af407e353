# {KEYS = target} is a way from the main menu: the stock keys, and the menu that they open.
name: ENiGMA½
version: 0.5.0
needs_enter: true
lacks: [
  time-left, time-bank, avatar, expert, hot-keys, editor-choice, language, macros, sent-mail, forward-mail, redirect-mail, attach,
  group-mail, edit-post, threads, vote-post, qwk, remove-file, polls, new-poll, texts, automessage,
  top-users, delete-account, rename]
facts:
  software: This board runs on ENiGMA½.
  sign-up: >-
    On the stock login screen, move down to "apply" and press Enter. Fill in the form, with Tab between fields and the
    birth date as YYYYMMDD, and choose "apply". A letter to the sysop follows: press Enter twice, write a few words, and
    press Esc and then Enter.
  log-in: On the stock login screen, press Enter on "login". Type your user name and your password, each with Enter.
  password: >-
    To change your password, {C = mainMenuUserConfig}. Press Tab until you reach "new pass", type the new password there
    and again under "confirm", and choose "save".
  settings: >-
    For your settings, {C = mainMenuUserConfig}. They hold your details, screen height, theme and password. Tab moves
    between fields, "save" keeps the changes, and Esc drops them.
  details: >-
    To change your real name, birth date, location, affiliations, e-mail or web address, {C = mainMenuUserConfig}. Press
    Tab to reach the field, and choose "save" at the end.
  signature: >-
    To edit the signature that is added to your messages, {M A = editAutoSignature}. Write it, press Tab, and choose
    "save".
  stats: For your own statistics, such as calls, posts, uploads and downloads, {Y = mainMenuUserStats}.
  two-factor: >-
    To set up two-factor login, {2FA = userTwoFactorAuthOTPConfig}. It works only over a secure connection, such as SSH.
    You need an e-mail address in your settings, and the sysop must have set up the board's mail and web server.
  ssh-key: >-
    To add or remove an SSH public key, {SSH = userSSHKeyConfig}. It works only over a secure connection. Paste the key,
    press Tab, and choose "save/update key".
  achievements: >-
    To see the achievements that you have earned, {UA = mainMenuUserAchievementsEarned}. They are given for such things
    as calls, posts and uploads.
  log-off: To log off, {G = fullLogoffSequence}. Press Y to confirm, and any key at the last screen.
  menus: >-
    On the stock menus, type a command from the screen and press Enter. Q goes back a menu. In lists, move with the
    arrow keys and pick with Enter. A command that does not exist stays in the prompt, so erase it first.
  main-menu: >-
    On the stock main menu, M is for messages, E for private mail, F for files, D for doors, W for who is online, C for
    your settings and G to log off. Press Enter after each.
  go-back: On the stock menus, type Q and Enter to go back towards the main menu. Esc leaves a list or a form.
  forms: >-
    In the stock forms, Tab or Enter moves to the next field. No key moves back, but Tab comes round again. Ctrl-Y
    clears a field, and Esc cancels. In lists and rows of buttons, use the arrow keys and Enter.
  theme: >-
    To change your theme, {C = mainMenuUserConfig}. Press Tab to reach "theme", pick one with the up and down arrows if
    the board has several, and choose "save".
  screen-length: >-
    To set your screen's height, {C = mainMenuUserConfig}. Press Tab to reach "term height", and choose "save" at the
    end.
  read-mail: >-
    To read your private mail, {E I = privateMailMenuInbox}. Pick a letter and press Enter; new ones have a star.
  send-mail: >-
    To send private mail, {E C = privateMailMenuCreateMessage}. Fill in To and Subject, each with Enter, write your
    text, and press Esc and then Enter to send it. If those two also show in the text, Ctrl-Y deletes a line.
  reply-mail: >-
    To answer mail, {E I = privateMailMenuInbox}. Open the letter, press R, and press Enter twice to keep To and
    Subject. Write your reply, and press Esc and then Enter to send it.
  delete-mail: >-
    To delete mail, {E I = privateMailMenuInbox}. In the list, move to the letter, press D, and confirm with Y.
  netmail: >-
    To send netmail, {E C = privateMailMenuCreateMessage}. In To, write a name and address such as Bob @ 1:2/3, or an
    internet address. It is delivered only if the sysop has joined that network.
  feedback: >-
    To write to the sysop, {K = mainMenuFeedbackToSysOp}; the screen may not list it. Press Enter to keep To, type a
    subject and Enter, write your text, and press Esc and then Enter to send it.
  read-posts: >-
    To read public messages, {M L = messageBaseMessageList}. That lists the current area; pick a message and press
    Enter. To pick another area, {M C = messageBaseChangeCurrentArea}.
  reader: >-
    In the stock message viewer, N shows the next message and P the previous one. The arrow keys scroll, R replies, Q
    goes back to the list, and ? shows help.
  new-posts: >-
    To see what is new in all areas, {! = mainMenuGlobalNewScan}. In each list, Enter reads a message, Q goes on to the
    next area, and X ends the scan.
  post: >-
    To post a public message in the current area, {M P = messageBaseNewPost}. Press Enter to keep To as All, type a
    subject and Enter, write your text, and press Esc and then Enter to save it.
  reply: >-
    To reply to a message, press R while you read it in the stock viewer, and Enter twice to keep To and Subject. Write
    your text, and press Esc and then Enter to save it.
  quote: >-
    To quote while you write a reply in the stock editor, press Esc and then Q. Enter adds the highlighted line, and Esc
    goes back to your text.
  save: To save and send a message in the stock editor, press Esc, and then Enter on "save".
  abort: >-
    To abandon a message in the stock editor, once To and Subject are filled in, press Esc, move right to "discard", and
    press Enter.
  editor: >-
    In the stock editor, the arrow keys move about, Ctrl-Y deletes a line, Ctrl-K cuts one, Ctrl-U pastes it, and Ctrl-V
    switches between insert and overwrite. Esc opens the bar with save, discard and help.
  upload-text: >-
    To put a text or ANSI file in a post, press Esc in the stock editor, choose "upload", and pick a protocol.
  change-area: >-
    To change message area, {M C = messageBaseChangeCurrentArea}. Pick one and press Enter. For the areas of another
    conference, first {M J = messageBaseChangeCurrentConference}.
  change-group: To change conference, {M J = messageBaseChangeCurrentConference}. Pick one and press Enter.
  search-posts: >-
    To search messages, {M S = messageBaseSearch}. Type your words and choose "search". The further fields narrow it by
    area, sender or receiver.
  to-you: To list the public messages that are addressed to you, {M M = messageBaseMyMessages}.
  scan-areas: >-
    To choose the areas of your newscan, {M N = messageBaseConfigureNewscan}. Space turns an area on or off, A does all
    of them, and Q leaves.
  mark-read: >-
    To set the date from which messages count as new, {M D = messageBaseSetNewScanDate}. Clear it with Ctrl-Y, and write
    it as YYYYMMDD. During a newscan, M marks all of an area as read.
  save-post: >-
    To download a message, press D while you read it in the stock viewer, which puts it in your download queue. To fetch
    the queue, {F D = fileBaseDownloadManager}.
  fediverse: >-
    For ActivityPub, {A = activityPubMenu}. There, C turns it on for your account. It works only if the sysop has set it
    up.
  files: To browse the files by area, {F B = fileBaseBrowseByAreaSelect}. To list them all, {F L = fileBaseListEntries}.
  file-area: To pick a file area, {F B = fileBaseBrowseByAreaSelect}. Choose one and press Enter.
  file-keys: >-
    The stock file browser shows one file at a time. Enter on "next" goes on, and "prev" goes back. T queues the file
    for download, V shows its details, R rates it, and Q leaves.
  download: >-
    To download a file, find it in the file base and press T to queue it, then {F D = fileBaseDownloadManager}. Press A
    to download all, and pick a protocol such as ZModem.
  queue: >-
    Press T on each file to queue it, and to see the queue, {F D = fileBaseDownloadManager}. There, A downloads all, R
    removes one, and C clears it. The queue lasts for this call only.
  upload: >-
    To upload a file, {F U = fileBaseUploadFiles}. Pick the area and a protocol, send the file from your terminal, and
    describe it. The sysop decides who may upload.
  search-files: To search for files, {F S = fileBaseSearch}. Type your words and choose "search".
  new-files: >-
    To see new files, {! = mainMenuGlobalNewScan}; they come after the new messages. To browse all files, at first with
    the newest on top, {F L = fileBaseListEntries}.
  file-scan: >-
    To set the date from which files count as new, {F P = fileBaseSetNewScanDate}. Clear it with Ctrl-Y, and write it as
    YYYYMMDD.
  file-details: >-
    Press V on a file in the stock browser for its details. The left and right arrows switch between general facts, its
    NFO and the list of what is inside.
  rate-file: >-
    To rate a file, press R on it in the stock browser, set the stars with the up and down arrows, and press Enter.
  web-link: >-
    Press W on a file in the stock browser for a web link to it. That works only if the sysop runs the board's web
    server.
  file-filters: >-
    To filter and sort the file list, {F F = fileBaseFilterEditor}. Choose "new", fill in the fields, and choose "save"
    and then "make active".
  file-list: >-
    To export the list of files, {F E = fileBaseExportListFilter}. The list is put in your download queue as a text
    file.
  who: To see who is online, {W = mainMenuWhosOnline}.
  last-callers: To see the last callers, {L = mainMenuLastCallers}.
  user-list: For the list of users, with when each last called, {U = mainMenuUserList}.
  page-sysop: To page the sysop for a chat, {P = pageSysop}. If they are not available, you are offered mail instead.
  chat: >-
    For live chat, {MRC = mrc}; that is Multi Relay Chat, which works only if the sysop has turned it on. To send a line
    to someone who is online, {MSG = nodeMessage}.
  wider-chat: To chat with other boards in Multi Relay Chat, {MRC = mrc}. It works only if the sysop has turned it on.
  chat-commands: >-
    In the stock MRC chat, /rooms lists the rooms, /join and a name enters one, /pm and a handle whispers, /whoon shows
    who is there, and /? gives help. Esc or /quit leaves.
  node-message: >-
    To send a line to someone who is online, {MSG = nodeMessage}. Pick their node with the up and down arrows, or it
    goes to everyone. Press Enter, type your line, and press Enter again.
  availability: >-
    To hide or not be disturbed, {T = userStatusConfig}. V switches whether you are visible, and A whether you are
    available.
  oneliners: For the one-liners, {O = mainMenuOnelinerz}. To add one, choose "yeah!", type your line, and choose "add".
  rumors: >-
    For the rumorz, which are lines shown without a name, {R = mainMenuRumorz}. To add one, move to yes and press Enter,
    type your line, and choose "add".
  doors: For games and other doors, {D = doorsMainMenu}. That screen lists the ones that the sysop has added.
  bbs-list: >-
    For the list of other boards, {BBS = bbsList}. There, a small "a" adds a board, and "d" deletes one that you added.
  system-info: For the system's statistics and version, {S = mainMenuSystemStats}.
  forgot-password: >-
    The stock login screen has no way to reset a password, so only the sysop can give you a new one. If it shows "forgot
    pass", the board can e-mail you a link. After too many wrong tries, an account is locked for some hours.
  address-post: >-
    For a public post in the stock editor, leave To as All, or erase that and give the name of the one that you are
    talking to. Enter moves on to the subject, and Enter again to the text.
  skip-area: During the stock newscan, Q goes on to the next area, M marks all of this one as read, and X ends the scan.
  delete-post: >-
    The stock menus cannot delete a public post, so ask the sysop. To delete private mail, {E I = privateMailMenuInbox},
    and press D on the letter.
