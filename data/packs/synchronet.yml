# {KEYS = target} is a way from the main menu of the Classic shell: the stock keys, and what exec/default.js runs.
name: Synchronet
version: 3.22a
lacks: [hot-keys, oneliners, rumors, two-factor, achievements, rate-file, delete-account, rename]
facts:
  software: This board runs on Synchronet.
  sign-up: To sign up, type NEW at the stock login prompt and answer the questions.
  log-in: >-
    At the stock login prompt, type your name and then your password, each with Enter. A ! before your name skips the
    opening screens.
  forgot-password: >-
    At the stock login prompt, give your name and any wrong password, and the board offers to e-mail your password to
    the address that it has for you. If it does not, only the sysop can help.
  password: >-
    To change your password, {D = bbs.user_config();exit()}, then W, then P. Give the current one, and type the new one
    twice.
  settings: >-
    For your settings, {D = bbs.user_config();exit()}. They hold your terminal, shell, editor, pause, protocol and
    password.
  details: >-
    To change your e-mail address, {D = bbs.user_config();exit()}, then W, then E. Other details show there only if the
    sysop lets callers change them.
  signature: To write or change your signature, {D = bbs.user_config();exit()}, then W, then M.
  avatar: To pick, draw or upload an avatar, {/A = avatar_chooser.js}. It needs an ANSI terminal.
  stats: For your own statistics, such as calls, posts and credits, {I = main_info()}, then Y.
  time-left: Your time left is shown in the stock main prompt. Ctrl-T shows it anywhere, with how long you have been on.
  time-bank: >-
    For the time bank, {M = bbs.time_bank()}. It turns credits into minutes, and takes deposits if the sysop allows
    that. Banked minutes are added to your time by themselves.
  ssh-key: >-
    To add an SSH key, {D = bbs.user_config();exit()}, then W, then S. That choice shows only if the board offers SSH.
  log-off: To log off, {O = logoff(false)}, and Y to confirm. To hang up at once, {/O = logoff(true)}.
  menus: >-
    On the stock menus, a key acts at once, with no Enter, and ? shows the menu. A command with a slash takes one more
    key. Type ;help and Enter for the longer commands.
  main-menu: >-
    On the stock main menu, N scans for new messages, P posts, E is for mail, T for files, X for games, C for chat, D
    for your settings, and O logs off.
  go-back: On the stock menus, Q goes back to the main menu. On the main menu itself, Q opens the QWK menu instead.
  stop-text: On the stock board, Ctrl-C stops a listing or a command. At a pause prompt, Q stops too.
  control-keys: >-
    At any stock prompt, Ctrl-U shows who is online, Ctrl-P sends a private message, Ctrl-T shows your time, Ctrl-C
    stops a listing, and Ctrl-K lists these keys. The full-screen editors have keys of their own.
  expert: To turn expert mode on or off, {D = bbs.user_config();exit()}, then X. While it is on, ? shows the menu.
  theme: To pick another command shell, which changes the menus and their keys, {D = bbs.user_config();exit()}, then K.
  terminal: To set your terminal's type, colour and character set, {D = bbs.user_config();exit()}, then T.
  screen-length: >-
    To set your screen's size, {D = bbs.user_config();exit()}, then T. There, H sets the height and W the width.
  pause: To turn the pause after each screen on or off, {D = bbs.user_config();exit()}, then P.
  editor-choice: >-
    To choose your message editor, {D = bbs.user_config();exit()}, then E. Answer yes for a full-screen one, or no for
    the line editor.
  language: To change the language of the prompts, {D = bbs.user_config();exit()}, then L.
  read-mail: To read your mail, {E = bbs.email_sec()}, then R. For unread mail alone, press U there instead.
  send-mail: >-
    To send mail to another user, {E = bbs.email_sec()}, then S. Give their name and a subject, write your text, and
    save it with Ctrl-Z, or with /S in the line editor.
  reply-mail: >-
    To answer mail, {E = bbs.email_sec()}, then R. In the full-screen list, R replies to the letter; at the plain
    reading prompt, A does.
  delete-mail: >-
    To delete mail, {E = bbs.email_sec()}, then R. In the full-screen list, Del or Ctrl-D deletes the letter; at the
    plain reading prompt, D does.
  sent-mail: To read or take back mail that you have sent, {E = bbs.email_sec()}, then K.
  forward-mail: To forward a letter, {E = bbs.email_sec()}, then R. Open the letter, and press F.
  redirect-mail: >-
    To have your mail forwarded to your internet or network address, {D = bbs.user_config();exit()}, then M.
  attach: >-
    To send mail with a file attached, {E = bbs.email_sec()}, then A. To download an attachment, press D on the letter
    in the full-screen list.
  netmail: >-
    To send netmail or internet mail, {E = bbs.email_sec()}, then N, and give the address. It is delivered only if the
    sysop has set up that network.
  feedback: To write to the sysop, {E = bbs.email_sec()}, then F.
  read-posts: >-
    To read the messages of the current sub-board, {R = bbs.scan_msgs()}. To see them as a list, {L = bbs.list_msgs()}.
    To pick another sub-board, {J = select_msg_area()}.
  reader: >-
    At the stock reading prompt, Enter shows the next message, and the minus key the previous one. A number jumps to
    that message, R shows it again, A replies, Q leaves, and ? lists the rest.
  new-posts: >-
    To read new messages, {N = bbs.scan_subs(SCAN_NEW)}, and choose this sub-board, this group or all. To scan all
    without being asked, {/N = bbs.scan_subs(SCAN_NEW,true)}.
  post: >-
    To post a public message in the current sub-board, {P = bbs.post_msg()}. Give a subject, write your text, and save
    it with Ctrl-Z, or with /S in the line editor. If that sub-board takes no posts, pick another first:
    {J = select_msg_area()}.
  reply: To reply to a message, press A at the stock reading prompt. In the full-screen list of messages, the key is R.
  reply-privately: To answer a post by mail, press M at the stock reading prompt.
  quote: >-
    In the stock full-screen editor, a reply opens with the lines that you can quote: Space picks a line, and Enter
    pastes your picks. Ctrl-U brings them back later. In SlyEdit, the key is Ctrl-Q.
  save: >-
    To save and send a message, press Ctrl-Z in the stock full-screen editor. In the line editor and in SlyEdit, type /S
    and Enter on an empty line.
  abort: >-
    To abandon a message, press Ctrl-Q in the stock full-screen editor, or Ctrl-A in SlyEdit. In the line editor, type
    /ABT and Enter on an empty line.
  editor: >-
    In the stock full-screen editor, Ctrl-K shows help, Ctrl-Y deletes a line, Ctrl-S changes the subject, and Ctrl-Z
    saves. In the line editor and in SlyEdit, type /? on an empty line for the commands.
  upload-text: To upload a prepared text, type /UPLOAD on an empty line in the stock line editor or in SlyEdit.
  change-area: >-
    To change sub-board, {J = select_msg_area()}, and pick a group and a sub-board by number. To list the sub-boards of
    this group, {* = show_subs(bbs.curgrp)}.
  change-group: >-
    To change message group, {J = select_msg_area()}, and pick one by number. To list the groups, {/* = show_grps()}.
  search-posts: >-
    To search messages for a text, {F = bbs.scan_subs(SCAN_FIND)}, and choose this sub-board, this group or all.
  to-you: To find the messages that were posted to you, {S = bbs.scan_subs(SCAN_TOYOU)}.
  scan-areas: To choose the sub-boards of your new-message scan, {& = msgscancfg.js}, then N.
  mark-read: >-
    To set your new-scan pointers, {& = msgscancfg.js}, then P. To mark everything as read, answer A for all, press
    Enter for the last message, and Q to leave.
  delete-post: >-
    To delete a post of yours, press D at the stock reading prompt after you have read it. That works only on sub-boards
    where the sysop allows it.
  edit-post: >-
    To edit a post of yours, press E at the stock reading prompt after you have read it. That works only on sub-boards
    where the sysop allows it.
  threads: >-
    At the stock reading prompt, * turns the thread view on or off, and > and < go to the next and previous message on
    the same subject.
  save-post: To download a message, {L = bbs.list_msgs()}, and press D on it in the list.
  vote-post: To vote a message up or down, press V at the stock reading prompt. H lists the highest ranked.
  qwk: >-
    For QWK offline mail, {Q = bbs.qwk_sec()}. There, D downloads a packet, U uploads your REP packet, and C has the
    settings.
  files: >-
    To list the files of the current directory, {T L = list_files()}. To pick another directory,
    {T J = select_file_area()}.
  file-area: To change file area, {T J = select_file_area()}, and pick a library and a directory by number.
  file-keys: >-
    In a stock file listing, Enter goes on, B and a file's letter flags it, D downloads, E shows details, Q stops, and ?
    lists the rest.
  download: >-
    To download a file, {T D = download_files()}. Give its name, and pick a protocol such as Z for ZMODEM. Answer no if
    you are asked about hanging up afterwards.
  queue: >-
    Flag files with B and their letters in a listing, and for the batch queue, {T B = bbs.batch_menu()}. There, L lists
    it, D downloads it, R removes a file, and C clears it.
  upload: >-
    To upload a file, {T U = upload_file()}. Give its name and a description, pick a protocol, and send it from your
    terminal.
  upload-sysop: To upload a file for the sysop alone, {T Z = upload_sysop_file()}.
  user-files: >-
    To send a file to another user, {T /U = upload_user_file()}. To fetch one that was sent to you,
    {T /D = download_user_files()}.
  search-files: >-
    To search for files by name, {T S = bbs.scan_dirs(FL_NO_HDR)}. To search their descriptions,
    {T F = bbs.scan_dirs(FL_FINDDESC)}.
  new-files: To list the new files, {T N = bbs.scan_dirs(FL_ULTIME)}, and choose this directory, this library or all.
  file-scan: To set the date from which files count as new, {T & = filescancfg.js}, then P.
  file-details: >-
    To see what is inside an archive, {T V = view_files()}. For a file's details, {T E = view_file_info(FI_INFO)}.
  file-list: To make a list of all files, {T T = bbs.temp_xfer()}, then F. There, D downloads it.
  protocol: To set your default download protocol, {D = bbs.user_config();exit()}, then Z.
  remove-file: To remove a file that you uploaded, or edit its description, {T R = view_file_info(FI_REMOVE)}.
  who: To see who is online, {W = bbs.whos_online()}. At any stock prompt, Ctrl-U does the same.
  last-callers: To see who has called today, {U = list_users()}, then L. For yesterday's callers, press Y there instead.
  user-list: For the list of all users, {U = list_users()}, then A.
  page-sysop: To page the sysop for a chat, {C = bbs.chat_sec()}, then C.
  chat: For the chat room, {C = bbs.chat_sec()}, then J. There, /? shows help, and /Q leaves.
  chat-commands: >-
    In the stock multinode chat, /W whispers, /L shows who is on, /* lists the channels, a slash and a number changes
    channel, and /Q leaves.
  node-message: >-
    To send a line to someone who is online, press Ctrl-P at any stock prompt, then M, and give their node. T there
    sends a telegram, which waits for someone who is away.
  private-chat: >-
    For a private chat with another caller, {C = bbs.chat_sec()}, then P, and give their node or name. Ctrl-C ends it.
  wider-chat: >-
    For IRC, {C = bbs.chat_sec()}, then R. I there sends an instant message to another board. The sysop may have turned
    these off.
  guru: The Guru is a program that chats. To talk to it, {C = bbs.chat_sec()}, then T, and type BYE to stop.
  availability: >-
    To switch whether others can page you, {C = bbs.chat_sec()}, then D. A there switches the alerts about other nodes.
  automessage: To read or write the auto-message, which all callers see at logon, {A = bbs.auto_msg()}.
  polls: To see polls, {V = scanpolls.js}. At a poll, press V to vote.
  new-poll: To post a poll in the current sub-board, {/P = postpoll.js}.
  doors: For games and other doors, {X = bbs.xtrn_sec()}. Pick a section and a program by number.
  texts: >-
    For the text files, {G = bbs.text_sec()}. The stock board has its bulletins among the external programs:
    {X = bbs.xtrn_sec()}, and look under Main.
  bbs-list: The stock board has its BBS list among the external programs, so {X = bbs.xtrn_sec()}, and look under Main.
  system-info: For information on the system, {I = main_info()}, then I. V there shows the version.
  fast-logon: >-
    To skip the opening screens, type ! before your name at the stock login prompt. To stop being asked for a new scan,
    {D = bbs.user_config();exit()}, then N.
  display-options: >-
    For the smaller settings, {D = bbs.user_config();exit()}. There, S switches the spinning cursor, C clearing the
    screen between messages, R remembering your sub-board, and T has the mouse.
  colour-text: To change colour as you write, press Ctrl-A in the stock full-screen editor, or Ctrl-K in SlyEdit.
  address-post: >-
    If the stock board asks whom to post to, give All, or the name of the one that you are talking to. Then type the
    subject and press Enter to reach the editor.
  skip-area: During a scan, B at the stock reading prompt skips the rest of this sub-board, and Q ends the scan.
  old-notices: To see telegrams and notices again, press Ctrl-P at any stock prompt, then V.
