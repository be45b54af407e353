# {KEYS = target} is a way from the main menu: the stock keys, and the command that they run.
name: WWIV
version: 5.9.0
lacks: [
  signature, avatar, two-factor, achievements, language, edit-post, threads, to-you, vote-post, oneliners, rumors,
  remove-file, rate-file, new-poll, delete-account, rename]
facts:
  software: This board runs on WWIV.
  sign-up: >-
    To sign up, type NEW at the stock login prompt and answer the questions. Press Q to accept the form, and note the
    user number and password that you are shown.
  log-in: At the stock NN prompt, type your name or user number, and at PW your password, each with Enter.
  forgot-password: >-
    Only the sysop can give you a new password. After three failed logins, the stock board offers to take a message for
    them.
  password: To change your password, {D 6 = user:password}. Confirm, give the old one, and type the new one twice.
  settings: For your settings, {D = menu:defaults}. They hold your screen size, colours, editor, mailbox and password.
  details: To change your internet e-mail address, {D I = user:email}. For your other details, ask the sysop.
  stats: For your own statistics, such as your level, calls, posts and ratio, {Y = yourinfo}.
  time-left: >-
    Your time left is shown above the stock main prompt. Ctrl-T shows it anywhere, with how long you have been on.
  time-bank: For the time bank, {$ = timebank}. There, D deposits minutes and W withdraws them.
  log-off: To log off, {O = goodbye}, and O again to confirm. To hang up at once, {/O = fastgoodbye}.
  menus: >-
    On the stock menus, a key acts at once, with no Enter, and ? shows the menu. A command with one slash takes one more
    key. A longer one takes two slashes and Enter, as in //WHO.
  main-menu: >-
    On the stock main menu, N reads new messages, P posts, M reads your mail, E sends mail, T opens the files, the full
    stop opens the games, D has your settings, and O logs off.
  go-back: On the stock menus, Q goes back to the main menu. On the main menu itself, Q scans for new messages instead.
  stop-text: >-
    On the stock board, Space or Ctrl-C stops a listing, and P pauses it. At a More prompt, N stops and C goes on
    without pauses.
  control-keys: >-
    Anywhere on the stock board, Ctrl-T shows your time, Ctrl-U who is online, Ctrl-N switches whether you are available
    for chat, and Ctrl-Y switches the pause.
  expert: To turn expert mode on or off, {X = toggleexpert}. While it is on, ? shows the menu.
  theme: >-
    To change your colours, {D 8 = user:colors}. To pick another menu set, if the board has one, {D K = user:menus}.
  terminal: To turn ANSI and colour on or off, {D 2 = user:ansistate}.
  screen-length: To set your screen's width and height, {D 1 = user:screensize}.
  pause: To turn the pause after each screen on or off, {D 3 = user:pause}.
  editor-choice: To choose the line editor or the full-screen one, {D 9 = user:editor}.
  macros: To edit your macros, {D 7 = user:macros}. Ctrl-A, Ctrl-D and Ctrl-F type them.
  read-mail: To read your mail, {M = reademail}. At the mail prompt, + shows the next letter, and Q leaves.
  send-mail: >-
    To send mail, {E = sendemail}. Give the user's name or number and a title, and write your text. To send it, type /S
    on a new line, with Enter in the line editor.
  reply-mail: >-
    To answer mail, {M = reademail}, and at the letter S replies and keeps it, while A replies and deletes it. If the
    board only says "Deleted network", write a new letter: {E = sendemail}.
  delete-mail: To delete mail, {M = reademail}. At the letter, press D and confirm with Y.
  sent-mail: >-
    To see the mail that you have sent and that is still waiting, {K = killemail}. There, R reads a letter and D takes
    it back.
  forward-mail: To forward a letter, {M = reademail}. At the letter, press F and give the user's name.
  redirect-mail: To close your mailbox or have your mail forwarded, {D 4 = user:mailbox}.
  attach: >-
    When you save a letter, the stock board asks whether to attach a file. To add one to mail that you have sent,
    {//ATTACH = attachfile}. While you read mail, T downloads an attachment.
  group-mail: To write to several people, {/E = multiemail}. There, A adds a name and E starts the letter.
  feedback: >-
    To write to the sysop, {F = feedback}. Write your text, and to send it type /S on a new line, with Enter in the line
    editor.
  read-posts: >-
    To read the messages of the current sub, {S = titlescan}. Give the number to start from, pick a title, and press
    Enter. To list the subs, {* = sublist}.
  reader: >-
    In the stock full-screen reader, the right arrow or ] shows the next message, and the left arrow or [ the previous
    one. J jumps to a number, T lists titles, W replies, and ? shows help. To leave, press Q, and N if it offers to
    post.
  new-posts: >-
    To read the new messages of all your subs, {N = newmessagescan}. For this sub alone, {Q = newmsgscancursub}.
  post: >-
    To post a public message in the current sub, {P = postmessage}. Give a title, write your text, and to save it type
    /S on a new line, with Enter in the line editor. The sysop decides who may post.
  reply: >-
    To reply in public, press W while you read the message in the stock reader, and Enter to keep the title. Write your
    text, and to save it type /S on a new line, with Enter in the line editor.
  reply-privately: To answer a post by mail, press A while you read it in the stock reader.
  quote: >-
    To quote while you write a reply in the stock editors, type /Q on a new line, and give the first and last line to
    quote.
  save: To save and send a message in the stock editors, type /S on a new line. The line editor needs Enter after it.
  abort: >-
    To abandon a message, press Esc and then A in the stock full-screen editor, or type /ABT and Enter in the line
    editor.
  editor: >-
    In the stock full-screen editor, the arrow keys move about, Ctrl-D deletes a line, and Esc opens the menu, where T
    changes the title and ? gives help. In the line editor, /HELP lists the commands.
  upload-text: To upload a text for your next post or letter, {//UPLOAD = uploadpost}.
  change-area: >-
    To list the subs, {* = sublist}, and type a sub's number to go there. To find one by name, {H = hopsub}. For the
    next sub, {+ = upsub}.
  change-group: >-
    To join another conference, {J = jumpsubconf}. For that, conferences must be on: {D C = user:conference}.
  search-posts: To search the current sub, press F in the stock reader or its list of titles, and type your text.
  scan-areas: >-
    To choose the subs of your new-message scan, {D 5 = user:qscan}. Space turns a sub on or off, and Q leaves.
  mark-read: To mark messages as read, {//QSCAN = clearqscan}. To mark them as unread, {//UNQSCAN = unqscan}.
  delete-post: To delete a post of yours in the current sub, {R = removepost}, and give its number.
  save-post: To download a message, press Y while you read it in the stock reader.
  qwk: >-
    For QWK offline mail, {//QWK = menu:qwk}. There, D downloads a packet, U uploads your replies, and C has the
    settings.
  files: To list the files of the current directory, {T L = listfiles}. To list the directories, {T * = dirlist}.
  file-area: To list the file directories, {T * = dirlist}, and type a directory's number to go there.
  file-keys: >-
    At the stock prompt under a file list, Enter goes on, T and a number tags a file, E shows details, and Q leaves.
  download: >-
    To download a file, {T D = download}. Give its name and confirm it, and press Enter until the list of choices comes.
    Press D, answer N to hanging up, and pick a protocol such as Z for Zmodem.
  queue: >-
    Tag files with T and their number under a file list, and for the batch queue, {T B = batchmenu}. There, L lists it,
    D downloads it, R removes a file, and C clears it.
  upload: >-
    To upload a file, {T U = upload}, and press N for a normal upload. Give its name and a description, pick a protocol,
    and send it from your terminal.
  upload-sysop: To upload a file for the sysop alone, {T Z = uploadtosysop}, and press N for a normal upload.
  search-files: >-
    To search for files by name, {T S = searchallfiles}. To search their descriptions, {T F = finddescription}.
  new-files: To list the new files, {T N = newfilescan}.
  file-scan: >-
    To set the date from which files count as new, {T P = setnewfilescandate}. To choose the directories,
    {T T = xferdefaults}.
  file-details: To list what is inside an archive, {T V = viewarchive}, and give its name.
  protocol: To set your default protocol, {T T = xferdefaults}, and press 2.
  who: To see who is online, {//WHO = who}. At any stock prompt, Ctrl-U does the same.
  last-callers: To see the last callers, {L = lastcallers}.
  user-list: For the list of users, {U = listusers}.
  page-sysop: To page the sysop for a chat, {C = requestchat}. If they are not available, you are offered mail instead.
  chat: For the chat room, {/C = chatroom}. There, ? shows help, and /Q leaves.
  chat-commands: >-
    In the stock chat room, /W shows who is there, a slash and a name whispers, /C changes channel, ? gives help, and /Q
    leaves.
  node-message: >-
    To send a line to someone who is online, {/C = chatroom}. There, type a slash, their name, a space and your text.
    Sign it, as those outside the room are not told who sent it.
  availability: >-
    On the stock board, Ctrl-N switches whether you are available for chat. To refuse callers' messages,
    {D M = user:nomsgs}.
  automessage: To read the auto-message, {A = menu:automsg}. There, W writes a new one, if your level allows it.
  polls: For the voting booth, {V = vote}, and give a question's number.
  doors: For games and other doors, {. = doors}; that key is the full stop. Then give a program's number.
  texts: For bulletins and other text files, {G = bulletins}.
  bbs-list: For the list of other boards, {B = menu:bbslist}. There, R reads it and A adds a board.
  system-info: For information on the system, {I = systeminfo}. For its version, {//VER = wwivver}.
  display-options: >-
    For the smaller settings, {D = menu:defaults}. There, S switches clearing the screen between messages, T the 24-hour
    clock, and G the full-screen reader.
  colour-text: To change colour as you write in the stock editors, press Ctrl-P and a digit.
  skip-area: >-
    During a scan, B in the stock reader skips the rest of this sub, after it asks whether to drop it from your scans
    and to mark it as read.
