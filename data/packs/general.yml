# What is true on every board. Nothing here may depend on a board's menus or on its sysop's choices.

- title: Garbled characters
  group: Screen and keyboard
  keys: [garbled, garbage, gibberish, weird characters, strange symbols, mojibake, character set]
  questions: [why is the screen full of garbage, everything looks like weird characters,
    I see question marks and diamonds instead of graphics, the boxes are drawn with accented letters,
    the art looks like gibberish, how do I fix the funny symbols on my screen, 'menu borders show up as ÄÄÄ',
    the graphics look all wrong, which encoding should I use, lines and blocks show as random letters,
    boxes show up as lqqqk]
  fact: 'Accented letters or junk where lines and blocks should be mean that your terminal and the board use different character sets. Most boards draw in CP437, so set your terminal to CP437 (IBM PC), or call with SyncTERM, which uses it from the start.'

- title: Escape codes shown as text
  group: Screen and keyboard
  keys: [escape codes, raw ansi codes, brackets and numbers]
  questions: ['why do I see [0m and [1;33m everywhere', there are brackets and numbers all over the text,
    I get left arrows and numbers instead of colours, the colour codes are printed as text,
    'what are these ESC[ sequences on my screen', lots of semicolons and m's between the words,
    my terminal shows the raw control codes, what terminal type or emulation should I set]
  fact: 'If you see things like [1;33m among the text, your terminal is not acting on ANSI codes. Set its emulation to ANSI or ANSI-BBS, or use a program made for boards, such as SyncTERM.'

- title: No colours
  group: Screen and keyboard
  keys: [no colour, black and white, monochrome]
  questions: [why is everything black and white, I don't get any colours, the text is all grey,
    the board shows no color for me, why do I only get plain text with no graphics,
    colors are not working in my terminal, the board did not detect ansi]
  fact: 'Colours need ANSI at both ends. Set your terminal''s emulation to ANSI or ANSI-BBS and call again, as most boards test for it when you connect. If it stays plain, look for an ANSI or colour switch in your settings on the board.'

- title: Wrong or blinking colours
  group: Screen and keyboard
  keys: [ice colours, blinking, wrong colours, palette]
  questions: [what are ice colors, why is the art blinking, the background flashes,
    the colours look off compared to screenshots, brown shows as yellow, bright colors look washed out,
    how do I stop the flashing text]
  fact: 'If art blinks where it should have bright backgrounds, turn on iCE colours in your terminal. If brown looks yellow or bright text looks bold, the terminal''s palette is not the PC''s; programs made for boards, such as SyncTERM, have the right one.'

- title: Screen size
  group: Screen and keyboard
  keys: [screen size, window size, '80x25', columns, terminal size]
  questions: [what size should my terminal window be, how many columns do I need,
    the art is skewed and lines wrap in the wrong place, the top of the screen scrolls off,
    menus are misaligned when I maximize the window, the right side is cut off, should I use 80x24 or 80x25,
    why is everything shifted and out of line, can I use a widescreen 132 column terminal,
    the bbs only fills the left half of my window]
  fact: 'Most boards are drawn for a screen of 80 columns by 24 or 25 rows. In a wider window the art falls apart, and in a smaller one it wraps or scrolls away. Set your terminal to 80 by 25 before you call.'

- title: Fonts
  group: Screen and keyboard
  keys: [font, typeface, vga font]
  questions: [which font should I use, what's the best font for ansi art, there are thin gaps between the blocks,
    the art looks stretched, why are there lines between the rows of the picture, how do I get the classic dos font,
    the art looks squished]
  fact: 'Board art is drawn for the IBM PC''s VGA font. In other fonts, blocks have gaps between them and shapes look stretched. SyncTERM has the font built in; in other terminals, pick a fixed-width font that has the CP437 characters, with no extra line spacing.'

- title: Text too small
  group: Screen and keyboard
  keys: [small text, bigger text, zoom]
  questions: [the text is too tiny to read, how do I make the letters bigger, can I zoom in, how do I go full screen,
    the window is very small on my monitor, increase the font size, fullscreen]
  fact: 'The size of the letters is set in your terminal program, not on the board. Enlarge its window or pick a larger font, and keep it at 80 columns. In SyncTERM, Alt-Enter switches to full screen.'

- title: Doubled letters
  group: Screen and keyboard
  keys: [double letters, local echo, echo, duplex, typing twice]
  questions: [why does everything I type appear twice, I get double characters when typing,
    hheelllloo my letters are doubled, how do I turn off local echo, each key I press is repeated, what is half duplex,
    my password shows on screen next to the stars, everything I type shows up ttwwiiccee]
  fact: 'If each letter that you type shows twice, both your terminal and the board are echoing it. Turn off local echo in your terminal; some programs call that full duplex.'

- title: Typing does not show
  group: Screen and keyboard
  keys: [invisible typing, no echo]
  questions: [I can't see what I type, nothing appears when I type, my typing is invisible,
    the letters don't show up as I type them, why does nothing show when I enter my password,
    keys work but are not displayed]
  fact: 'At a password prompt, typing is hidden on purpose. Elsewhere, check that your program connects by telnet or SSH and not in raw mode. If nothing that you type ever shows, turn on local echo in your terminal.'

- title: Backspace does not erase
  group: Screen and keyboard
  keys: [backspace, delete key, erase]
  questions: [my backspace key doesn't work, 'backspace prints ^H', 'I get ^? when I try to erase',
    I can't delete what I typed, how do I fix a typo when backspace does nothing, the delete key prints junk,
    backspace moves the cursor but leaves the letters]
  fact: 'If Backspace prints ^H or ^? or does nothing, your terminal sends the other erase code. Try Ctrl-H, and set the terminal''s Backspace key to send Ctrl-H (code 8) in place of DEL (code 127), or the other way round.'

- title: Arrow and function keys
  group: Screen and keyboard
  keys: [arrow keys, cursor keys, function keys, page up]
  questions: [my arrow keys don't work, 'the cursor keys print [A and [B', page up and page down do nothing,
    the function keys are not working, home and end keys type junk, I can't move the lightbar with the arrows]
  fact: 'If the arrow keys print things like [A or do nothing, set your terminal''s emulation to ANSI or ANSI-BBS, and turn off its application cursor keys. Terminals differ most over Home, End, PgUp and the F keys; SyncTERM sends what boards expect.'

- title: Enter counts twice
  group: Screen and keyboard
  keys: [double enter, enter key, skipped prompts]
  questions: [pressing enter skips a prompt, the enter key registers twice, it jumps past the password prompt,
    return seems to be pressed two times, 'I get ^M when I hit enter',
    prompts get answered by themselves after I press return]
  fact: 'If one press of Enter answers two prompts, your terminal sends both a carriage return and a line feed. Set it to send a carriage return (CR) alone, and connect by telnet or SSH, not in raw mode.'

- title: Stepped or double-spaced lines
  group: Screen and keyboard
  keys: [line feeds, staircase, double spaced, line endings]
  questions: [the text goes down like a staircase, every line is double spaced,
    all the text prints on one line over itself, there is a blank line between each line,
    new lines don't start at the left edge, what should my cr lf setting be, lines print on top of each other]
  fact: 'Lines that step to the right, overwrite each other or have blank lines between them come from your terminal''s line-ending setting. Boards send both a carriage return and a line feed, so turn off any option that adds or strips either.'

- title: Keys wait for Enter
  group: Screen and keyboard
  keys: [line mode, character mode, raw mode]
  questions: [press any key only works with enter, my keys are not sent until I hit return,
    can I use netcat to connect, how do I turn off line mode, hotkeys only react after enter in my client,
    should I pick raw or telnet in putty]
  fact: 'If single keys do nothing until you press Enter, even at "press any key", your program is sending whole lines. Connect by telnet and not in raw mode, and turn off local line editing. With netcat, use a real telnet program instead.'

- title: Frozen screen
  group: Screen and keyboard
  keys: [frozen, stuck, hang, not responding]
  questions: [my screen froze, the board stopped responding, nothing happens whatever I press,
    I'm stuck and no key works, the terminal locked up, it hangs and I can't type]
  fact: 'A screen that seems frozen may be waiting for a key, so press Enter. If that does not help, hang up from your terminal program and call back.'

- title: Stray characters at a prompt
  group: Screen and keyboard
  keys: [stray characters, cursor position report]
  questions: [why is there 80R typed in the login box, numbers and an R appear by themselves at the prompt,
    junk gets typed in before I touch a key, what is that 1R in my username]
  fact: 'Something like [24;80R at a prompt is your terminal''s late answer to the board''s question about its size. It is harmless: erase it with Backspace and go on.'

- title: A muddled screen
  group: Screen and keyboard
  keys: [redraw, screen not clearing, overlapping text, reset terminal]
  questions: [the screen doesn't clear between menus, text is drawn on top of old text, menus overlap each other,
    my shell is messed up after I disconnect, leftover bits of the last screen stay, the cursor is in the wrong place]
  fact: 'Screens that are drawn over each other usually mean that your terminal is not set to ANSI or not 80 by 25. If your own terminal is left in a mess after a call, type reset and press Enter there.'

- title: Dark text
  group: Screen and keyboard
  keys: [dark blue, hard to read, contrast]
  questions: [the dark blue text is unreadable, I can't read grey on black,
    some text is invisible on my white background, the colours are too dim]
  fact: 'Board colours are made for a black background, and dark blue or grey is hard to read in some terminals. Set the background to black, and brighten those colours in your terminal''s colour settings.'

- title: Art that flies past
  group: Screen and keyboard
  keys: [baud emulation, animation speed, too fast]
  questions: [ansi animations play too fast, can I slow it down to modem speed, how do I emulate 2400 baud,
    I want the old slow feel, the intro flashes by before I see it]
  fact: 'Old art and animations were made for slow modems, and flash past over the internet. SyncTERM can slow them down: Alt-Down and Alt-Up change its speed during a call.'

- title: Blank screen on connecting
  group: Screen and keyboard
  keys: [blank screen, black screen]
  questions: [I connect but only get a black screen, it says connected and then nothing happens,
    just a blinking cursor after connecting, why does it tell me to press escape twice,
    what does detecting terminal mean, it sits there before the login appears,
    why do I have to press escape twice to get in]
  fact: 'Many boards pause for a few seconds to test your terminal, and some wait for a key to keep robots out. Wait, then press Enter, or Esc twice. If it stays blank, check that you are not using telnet on an SSH port, or the other way round.'

- title: Scrolling back
  group: Screen and keyboard
  keys: [scrollback, scroll up, scrolled past]
  questions: [how do I scroll up to see what I missed, the text went by too fast, can I see the previous screen,
    how do I look at what scrolled off, where is the scrollback buffer, how do I read something that flew past]
  fact: 'Text that has scrolled away is kept by your terminal program, not by the board. In SyncTERM, Alt-B opens the scrollback. In most other terminals, use the scroll bar or Shift-PgUp.'

- title: Copying and pasting
  group: Screen and keyboard
  keys: [copy and paste, clipboard, paste]
  questions: [how do I paste text, can I copy text from the screen, ctrl-v doesn't paste,
    how do I copy a link from a message, pasting loses characters, can I paste from notepad into the editor]
  fact: 'Your terminal program does the copying and pasting. In SyncTERM and PuTTY, drag with the mouse to copy, and press Shift-Insert to paste. Ctrl-C and Ctrl-V usually go to the board as commands. Paste long text in small pieces.'

- title: Saving a session
  group: Screen and keyboard
  keys: [capture, log file, print]
  questions: [how do I save what's on the screen, how do I take a screenshot, can I record my session to a file,
    how do I print a message, can I capture text to my disk, how do I log everything I see]
  fact: 'To keep what you see, use your terminal program''s capture or logging, and print the file from your own computer. In SyncTERM, Alt-C starts a capture. In PuTTY it is under Session > Logging. For a picture, use your computer''s own screenshot key.'

- title: Beeps
  group: Screen and keyboard
  keys: [beep, bell, sound]
  questions: [how do I stop the beeping, why does my terminal beep, can I mute the sounds, turn off the bell,
    it keeps making a ding noise]
  fact: 'A beep is the bell character, which boards send to get your attention. Turn it off in your terminal program''s bell or sound settings, or mute the program.'

- title: The mouse
  group: Screen and keyboard
  keys: [mouse, click]
  questions: [can I use my mouse, why can't I click on the menu, clicking does nothing, does the mouse work here,
    are links clickable]
  fact: 'Boards are made for the keyboard. A few also take mouse clicks, in terminals that report them, such as SyncTERM. If a click does nothing, type the key that is shown beside the choice.'

- title: Accents and emoji
  group: Screen and keyboard
  keys: [accents, emoji, umlauts, unicode]
  questions: [can I type accented letters, do emojis work, my umlauts come out wrong,
    can I write in cyrillic or japanese, why do special characters in my message turn into question marks,
    can I use unicode symbols in a post, accented letters in my name come out wrong, umlauts are broken]
  fact: 'CP437, which most boards use, has some accented letters and no emoji. Other characters work only if both the board and your terminal use UTF-8, and other callers may still see junk. Plain letters are safest in messages and passwords.'

- title: Pictures and links in messages
  group: Screen and keyboard
  keys: [photo, image, link in message]
  questions: [can I post a photo, how do I put an image in a message, how do I open a link someone posted,
    can I click a url in a post]
  fact: 'Messages on a board are text, so they cannot show photos. Write a web address instead, or attach the file if the board allows that. To open an address that someone has posted, copy it from your terminal into a browser.'

- title: Control keys
  group: Screen and keyboard
  keys: [ctrl key, caret, '^x']
  questions: ['what does ^Z mean', what does the caret before a letter mean, 'what is <CR>',
    how do I type a control character, which key is CR, what does ctrl-z mean in the help]
  fact: 'A ^ before a letter means the Ctrl key. For ^Z, hold Ctrl and press Z. CR or <CR> means the Enter key.'

- title: Reading a prompt
  group: Screen and keyboard
  keys: [y/n, default answer, brackets in prompts, hotkey]
  questions: [what does Y/n mean, why is one letter capitalized in the prompt, what do the letters in brackets mean,
    what is a hotkey, which answer is the default, how do I read these menus]
  fact: 'In a prompt such as [Y/n], the capital or highlighted letter is usually what you get by pressing Enter alone. In a menu, the letter that is in brackets or another colour is the key to press. A key that acts at once, with no Enter, is called a hotkey.'

- title: More prompts
  group: Screen and keyboard
  keys: [more prompt, pause prompt, nonstop]
  questions: [what does more y/n/c mean, what is this pause thing at the bottom, 'it says hit a key, what now',
    what does the more prompt want, why does the text stop every page]
  fact: 'A prompt such as More or [Pause] means that the screen is full and the board is waiting for you. Enter goes on. On most boards N or Q stops the listing.'

- title: Screen readers
  group: Screen and keyboard
  keys: [screen reader, accessibility, blind]
  questions: [can I use a screen reader, 'I''m blind, how can I use a bbs',
    is a bbs accessible for the visually impaired, does nvda or jaws work with this, tips for low vision callers]
  fact: 'Art and full-screen menus read badly in a screen reader. Use a terminal that your reader supports, turn ANSI off if the board lets you, and choose a line editor where there is one.'

- title: Which terminal program to use
  group: Terminal programs
  keys: [terminal program, client, terminal software, telnet client]
  questions: [what terminal should I use, what's the best client for calling a bbs,
    can you recommend a terminal program, which software do I need to connect, what do people use to call boards,
    is there a better app than plain telnet, what are the alternatives to syncterm, syncterm or netrunner,
    what app do I need to make this look right]
  fact: 'SyncTERM is the usual choice: it is free, runs on Windows, macOS and Linux, and has the right font, colours and file transfers built in. NetRunner, IcyTerm and MuffinTerm are made for boards too.'

- title: SyncTERM
  group: Terminal programs
  keys: [syncterm]
  questions: [what is syncterm, where do I get syncterm, how do I add a bbs to syncterm, how do I set up syncterm,
    is syncterm free, what are the syncterm shortcut keys, how do I change the port in syncterm,
    how do I save a board in my dialing directory]
  fact: 'SyncTERM is a free terminal program made for boards, from SourceForge or syncterm.bbsdev.net. In its directory, press Insert to add a board, and give a name, the connection type and the address; F2 edits the port. During a call, Alt-Z opens its menu and Alt-H hangs up; if it runs inside a text terminal, Ctrl-S opens the menu.'

- title: Logging in automatically
  group: Terminal programs
  keys: [auto login, save password, dialing directory]
  questions: [can my terminal log me in automatically, how do I store my password in syncterm,
    I don't want to type my login each time, is there an auto login]
  fact: 'SyncTERM can keep your name and password in a board''s directory entry, and Alt-L sends them at the login prompt. Over SSH or RLogin it sends them as it connects.'

- title: Leaving the telnet command
  group: Terminal programs
  keys: [quit telnet, escape character]
  questions: [how do I exit the telnet program, what does escape character is mean, I'm stuck in telnet in my shell,
    how do I kill a hung ssh session]
  fact: 'To leave the plain telnet command, press Ctrl-] and type quit. To leave a stuck ssh command, press Enter, then ~ and a full stop.'

- title: NetRunner
  group: Terminal programs
  keys: [netrunner]
  questions: [what is netrunner, where can I download netrunner, does netrunner work for calling boards,
    is netrunner any good, can I use netrunner]
  fact: 'NetRunner is a free terminal program for boards, by the author of Mystic BBS. It runs on Windows and Linux, and comes from mysticbbs.com.'

- title: PuTTY
  group: Terminal programs
  keys: [putty]
  questions: [can I use putty, how do I set up putty for a bbs, ansi art looks wrong in putty,
    what are the right putty settings, putty shows garbage, does putty do zmodem, why can't I download with putty]
  fact: 'PuTTY works if you set it up. Under Window > Translation choose CP437, set the window to 80 by 25, and under Terminal > Keyboard have Backspace send Control-H. It cannot transfer files by ZMODEM; SyncTERM can.'

- title: Calling from Windows
  group: Terminal programs
  keys: [windows, windows telnet]
  questions: [what should I use on windows, how do I connect from windows 11, telnet is not recognized as a command,
    is there a client for my windows pc, can I use the command prompt or powershell, what happened to hyperterminal]
  fact: 'On Windows, use SyncTERM or NetRunner. The telnet command of Windows is off until you add it under Windows Features, and it cannot transfer files. HyperTerminal is no longer part of Windows.'

- title: Calling from a Mac
  group: Terminal programs
  keys: [mac, macos, macbook]
  questions: [what's a good terminal for mac, how do I call from my macbook, is there a bbs client for macos,
    my mac has no telnet, can I use terminal.app or iterm, best client for os x]
  fact: 'On a Mac, use SyncTERM or MuffinTerm. macOS has had no telnet command since version 10.13, and its Terminal shows CP437 art wrongly.'

- title: Calling from Linux
  group: Terminal programs
  keys: [linux, ubuntu, raspberry pi]
  questions: [what should I use on linux, how do I connect from ubuntu, is there a bbs client for linux,
    can I call from a raspberry pi, how do I get cp437 in gnome terminal or xterm, best terminal on debian]
  fact: 'On Linux, use SyncTERM or Qodem. The plain telnet and ssh commands connect too, but Linux terminals expect UTF-8, so CP437 art needs converting, as with luit -encoding cp437 before the command, in luit 2.0 or later.'

- title: Calling from a phone or tablet
  group: Terminal programs
  keys: [phone, mobile, tablet, smartphone]
  questions: [can I call from my phone, is there a mobile app, how do I use this on a tablet, what about on my phone,
    does a bbs work on a smartphone, the screen is too narrow on my mobile]
  fact: 'You can call from a phone or tablet with a terminal app. On an iPhone or iPad, MuffinTerm is made for boards; on Android, use a telnet or SSH app such as ConnectBot, set to CP437. Turn the screen sideways to fit 80 columns.'

- title: Calling from an iPhone or iPad
  group: Terminal programs
  keys: [iphone, ipad, ios, muffinterm]
  questions: [what app do I use on iphone, is there a bbs client for ios, can I call from my ipad, what is muffinterm,
    best terminal for an apple phone]
  fact: 'On an iPhone or iPad, MuffinTerm from the App Store is made for boards, with ANSI art and file transfers. Turn the screen sideways to fit 80 columns.'

- title: Calling from Android
  group: Terminal programs
  keys: [android, connectbot, termux]
  questions: [what app do I use on android, is there a bbs client for android, can I call from my samsung or pixel,
    does termux work]
  fact: 'On Android, use a telnet or SSH app such as ConnectBot, and set the host''s encoding to CP437. A keyboard with Ctrl, Esc and arrow keys helps.'

- title: Keys that a phone lacks
  group: Terminal programs
  keys: [escape key on phone, on-screen keyboard]
  questions: [my phone keyboard has no escape key, how do I press ctrl on a touch screen,
    there are no arrow keys on my tablet, how do I send esc or tab from mobile, my keyboard has no esc]
  fact: 'Terminal apps for phones have a bar of extra keys, with Esc, Ctrl, Tab and the arrows. If there is no Esc, Ctrl-[ sends the same code. A Bluetooth keyboard makes editors and games much easier.'

- title: Calling from a Chromebook
  group: Terminal programs
  keys: [chromebook, chromeos]
  questions: [how do I connect from a chromebook, is there a bbs client for chrome os, can I use my school chromebook]
  fact: 'On a Chromebook, use an Android terminal app, or turn on its Linux environment and use SyncTERM or the telnet command there.'

- title: Calling from a web browser
  group: Terminal programs
  keys: [browser, web client, ftelnet]
  questions: [can I connect from a web browser, what is ftelnet, can I use chrome or firefox to call a bbs,
    is there a way to call without installing anything, why doesn't a telnet link open in my browser,
    'I clicked a telnet:// link and nothing happened']
  fact: 'A browser cannot speak telnet by itself. It needs a web terminal, such as fTelnet, which some boards put on their web site. Otherwise use a terminal program.'

- title: Calling from a Commodore
  group: Terminal programs
  keys: [c64, commodore, c128, ccgms]
  questions: [can I call from my c64, how do I connect with a commodore 64, what terminal program for the c128,
    what is ccgms, my commodore shows upper and lower case swapped, can a real breadbin get online]
  fact: 'A Commodore 64 or 128 can call with a WiFi modem and a terminal program such as CCGMS. Its own mode is PETSCII at 40 columns, which only some boards speak. For the others, use the program''s ASCII or ANSI mode.'

- title: Calling from an Atari
  group: Terminal programs
  keys: [atari, bobterm, fujinet]
  questions: [can I call from my atari 800, how do I connect with an atari 8-bit, what terminal for an atari xl,
    does fujinet work for calling boards, can I use an atari st]
  fact: 'An 8-bit Atari can call with a FujiNet or WiFi modem and a terminal program such as BobTerm. Use ATASCII only on boards that offer it, and ASCII on the others.'

- title: Calling from an Amiga
  group: Terminal programs
  keys: [amiga, ncomm, topaz]
  questions: [can I call from my amiga, what terminal for an amiga 500, what is the topaz font,
    how do I connect with an a1200, amiga ascii looks wrong]
  fact: 'An Amiga can call with a WiFi modem and a terminal program such as NComm or Term, or over TCP/IP with DCTelnet. Choose an IBM font for PC art. Amiga-style boards are drawn for the Topaz font, which SyncTERM has too.'

- title: Calling from DOS
  group: Terminal programs
  keys: [dos, telix, mtcp, dosbox]
  questions: [can I call from ms-dos, how do I connect with my old 486, does telix still work,
    can I use procomm or qmodem in dosbox, what terminal for an ibm xt]
  fact: 'On a DOS PC, use Telix, Telemate or Qmodem with a WiFi modem, or mTCP''s Telnet with a network card. DOSBox can act as a modem for the same programs.'

- title: Calling from other old machines
  group: Terminal programs
  keys: [retro computer, vintage computer, '8-bit', apple ii, serial terminal]
  questions: [can I call from an apple ii, can I use my vintage computer, does a zx spectrum or trs-80 work,
    how do I get an 8-bit machine onto a bbs, can I use a real vt100 terminal, could my old mac plus or tandy connect]
  fact: 'Almost any old machine with a serial port and a terminal program can call through a WiFi modem. If it has no ANSI or fewer than 80 columns, choose plain ASCII where the board offers it; art and many games will not fit.'

- title: Narrow screens
  group: Terminal programs
  keys: ['40 columns', narrow screen]
  questions: [I only have 40 columns, can I use a bbs on a 40 column screen,
    the lines all break in the middle on my small screen, everything wraps on my 8-bit,
    how do I get 80 columns on a c64]
  fact: 'Most boards are drawn for 80 columns, so on 40 their lines wrap and their art breaks up. Some notice a narrow screen or let you set its width. Otherwise choose plain ASCII, or use an 80-column mode if your machine has one.'

- title: WiFi modems
  group: Terminal programs
  keys: [wifi modem, wimodem, tcpser, atdt]
  questions: [what is a wifi modem, how do I dial with a wimodem, what is the atdt command, how does tcpser work,
    how do I hook an old computer to the internet to call boards, what do I type to dial from zimodem,
    what are at commands]
  fact: 'A WiFi modem plugs into an old computer and acts like a dial-up modem, but connects over the internet. Set your terminal to the modem''s speed, and dial with ATDT and the board''s address, a colon and its port. tcpser does the same on a PC with a serial cable.'

- title: Null-modem cables
  group: Terminal programs
  keys: [null modem, serial cable, usb serial]
  questions: [what is a null modem cable, which serial cable do I need,
    can I use a raspberry pi as a modem for my old computer, can I link my old pc through a usb serial adapter]
  fact: 'A null-modem cable joins the serial ports of two computers. With one, a PC or Raspberry Pi that runs tcpser acts as the old machine''s modem. A real or WiFi modem needs a straight cable instead.'

- title: Modem and serial settings
  group: Terminal programs
  keys: ['8n1', baud rate, parity, flow control]
  questions: [what does 8n1 mean, what baud rate should I set, what serial settings do I need,
    what parity and stop bits, my serial connection drops characters, what is rts cts flow control,
    I get random garbage on my serial line at higher speeds, my old computer drops characters, what is flow control]
  fact: 'Use 8 data bits, no parity and 1 stop bit, written 8N1, and the same speed in the terminal as in the modem. If characters go missing, turn on hardware flow control (RTS/CTS) or lower the speed. Over plain telnet or SSH none of this matters.'

- title: Telnet
  group: Connecting
  keys: [telnet]
  questions: [what is telnet, how does telnet work, how do I telnet to a bbs, what does telnet mean,
    what is the default telnet port, how do I use the telnet command]
  fact: 'Telnet is the plain way to call a board over the internet. Give your terminal program the board''s address and port; 23 is the standard port, but many boards use another. Telnet is not encrypted.'

- title: SSH
  group: Connecting
  keys: [ssh, secure shell]
  questions: [what is ssh, how does ssh work, what does ssh stand for, what is the ssh command for calling a bbs,
    how do I give ssh a different port]
  fact: 'SSH is an encrypted way to call a board, so nobody along the way can read your password or what you type. Not every board offers it. Its standard port is 22, but boards often use another, as in ssh -p PORT handle@address.'

- title: Telnet or SSH
  group: Connecting
  keys: [telnet or ssh, encryption, secure connection]
  questions: [what's the difference between telnet and ssh, should I use telnet or ssh, is telnet safe,
    is my password sent in plain text, can someone snoop on my connection, is ssh more secure than telnet,
    is my connection encrypted, telnet vs ssh vs rlogin]
  fact: 'Telnet and SSH show you the same board. Telnet sends everything unencrypted, your password too, while SSH encrypts it. Use SSH if the board offers it, and never use a password over telnet that you use anywhere else.'

- title: SSH warnings and errors
  group: Connecting
  keys: [host key, fingerprint, no matching cipher]
  questions: [ssh says the host key has changed, should I accept the fingerprint,
    no matching key exchange method found, what does remote host identification has changed mean,
    ssh says no matching host key type, the authenticity of host can't be established]
  fact: 'At your first SSH call you are asked to accept the board''s host key; that is normal. If you are later warned that it has changed, ask the sysop before you go on. "No matching" key or cipher means that one side is too old for the other.'

- title: RLogin
  group: Connecting
  keys: [rlogin]
  questions: [what is rlogin, what's rlogin used for, how is rlogin different from telnet,
    should I pick rlogin in my terminal]
  fact: 'RLogin is an old kind of connection, like telnet, that sends your name when it connects. Boards use it mostly to pass callers on to game servers. It is not encrypted.'

- title: Ports
  group: Connecting
  keys: [port number]
  questions: [what is a port, what does the number after the colon mean, why do boards use odd ports like 2323,
    where do I put the port number, what's a port number for]
  fact: 'A port is the number that picks one service at an address, and is often written after a colon. Telnet''s standard port is 23 and SSH''s is 22. Boards often use others, so take the number from the board''s own listing.'

- title: Cannot connect
  group: Connecting
  keys: [connection refused, cannot connect, timed out]
  questions: [I get connection refused, the connection times out, why can't I connect from work,
    it says unable to connect, could not open connection to the host, my firewall blocks telnet,
    my friend can't reach the board, host not found, it works at home but not at work]
  fact: '"Connection refused" or a time-out means that the address or port is wrong, the board is down, or a firewall is in the way. Check the address, port and connection type, and try later or from another network; schools and offices often block telnet.'

- title: Dropped calls
  group: Connecting
  keys: [disconnected, dropped, no carrier, kicked off]
  questions: [why do I keep getting disconnected, the board keeps kicking me off, what does no carrier mean,
    my connection drops after a few minutes, connection closed by foreign host, I got booted suddenly,
    it hangs up on me randomly, I get kicked off when I step away for a while, it logged me off for inactivity]
  fact: 'A call usually drops because you were idle too long, your time ran out, or the network broke; NO CARRIER just means that it ended. Press a key now and then while you read. Keepalives in your terminal help only with a network that drops quiet calls. If it always happens at the same place, tell the sysop.'

- title: Busy or blocked
  group: Connecting
  keys: [all nodes busy, blocked, too many connections]
  questions: [it says all nodes are busy, the board is full, I reconnected a few times and now I'm blocked,
    it hangs up right after I connect, my ip seems to be banned after wrong passwords,
    too many connections from your address]
  fact: '"All nodes are busy" means that every line is in use, so try again in a few minutes. Many boards also block an address for a while after several quick calls or wrong passwords. Waiting usually cures that; if not, ask the sysop.'

- title: Still logged in
  group: Connecting
  keys: [already logged in, ghost session]
  questions: [it says I'm already logged in, user is already on another node, I got disconnected and can't log back in,
    there's a ghost of me online]
  fact: 'If a board says that you are already logged in, it has not yet noticed that your last call dropped. Wait a few minutes for that call to time out, and try again.'

- title: Closing without logging off
  group: Connecting
  keys: [close the window, drop carrier]
  questions: [is it ok to just close the window, what happens if I hang up without logging off,
    is it bad to drop carrier, do I have to log off properly]
  fact: 'Closing your terminal ends the call and harms nothing on your side. But you may lose a message that you were writing, your place in the new messages, or progress in a game, so it is better to log off.'

- title: What calling costs
  group: Connecting
  keys: [phone bill, data usage]
  questions: [does calling a bbs cost money, will this show up on my phone bill, how much data does a bbs use,
    are bbses free to call]
  fact: 'Calling a board over the internet costs nothing beyond your connection, and uses very little data. Only a real dial-up call shows on a phone bill. Whether a board asks for anything is up to its sysop.'

- title: One account for each board
  group: Connecting
  keys: [account on other boards]
  questions: [does my account work on other boards, do I need to register on every bbs,
    is there one login for all bbses, are all boards connected]
  fact: 'Each board is separate, with its own accounts, mail and rules. You sign up on each one that you call, and can use the same handle if it is free there.'

- title: Why boards ask for details
  group: Connecting
  keys: [why real name, why birthday]
  questions: [why do boards ask for my real name, why does every bbs want my birthday and phone number,
    why so many personal questions when signing up]
  fact: 'Boards have asked for a real name, place and birth date since the dial-up days, to know their callers, for networks that require real names, and for age limits. What is needed and who sees it is up to the sysop.'

- title: Slow connection
  group: Connecting
  keys: [slow, lag, latency]
  questions: [why is it so slow, there's a lag when I type, the screens draw very slowly, how do I speed things up,
    text appears with a delay, why does the art crawl in line by line]
  fact: 'Each key that you press goes to the board and back before it shows, so a distant board or weak WiFi feels slow. If screens draw slowly, check that your terminal is not set to imitate a modem''s speed. Some boards slow their art on purpose.'

- title: Dial-up
  group: Connecting
  keys: [dial-up, landline, modem]
  questions: [do I need a modem, do boards still use dial-up, do I need a phone line to call a bbs,
    will I get long distance charges, what is a modem, does a modem work over voip, my modem keeps dropping over voip]
  fact: 'Boards were first called by modem over a telephone line. Today nearly all are reached over the internet by telnet or SSH, and you need no modem. A few still have a phone number, though modems work poorly over internet phone lines.'

- title: Baud
  group: Connecting
  keys: [baud, bps]
  questions: [what is baud, what does bps mean, what does 2400 baud mean, why does it say I'm connected at 38400,
    how fast was a 14.4 modem]
  fact: 'Baud, or more exactly bits a second (bps), is a modem''s speed: 2400 bps is about 240 characters a second. Over the internet, any speed that a board shows is only for show.'

- title: Choosing a password
  group: Connecting
  keys: [strong password, safe password, reuse password]
  questions: [what makes a good password, can I reuse my usual password, can the sysop see my password,
    is it safe to use my email password here, someone asked me for my password, how do I keep my account safe]
  fact: 'Give each board a password that you use nowhere else. Telnet sends it unencrypted, and some board programs let the sysop read it. Never give it to anyone who asks in chat or mail.'

- title: How private a board is
  group: Connecting
  keys: [privacy, private, snoop]
  questions: [can the sysop read my mail, are private messages really private, can the sysop watch what I'm doing,
    is my mail encrypted, can anyone else see my private messages, can the admin see my screen]
  fact: 'A board runs on its sysop''s computer, so the sysop is able to read what is stored there and watch a call. Private mail is private from other callers only. Send nothing that must stay secret.'

- title: ZMODEM
  group: File transfers
  keys: [zmodem]
  questions: [what is zmodem, how does zmodem work, what does zmodem do, do I need zmodem,
    which terminals support zmodem]
  fact: 'ZMODEM is the usual way to send files over a board''s connection. It is quick, starts by itself in most terminals, sends several files at once and can resume a broken transfer. Your terminal program must support it, as SyncTERM does; on Linux, the lrzsz package has it as rz and sz.'

- title: Which transfer protocol
  group: File transfers
  keys: [transfer protocol, xmodem, ymodem, kermit]
  questions: [which protocol should I choose, what's the difference between xmodem ymodem and zmodem, what is xmodem,
    what is a transfer protocol, is ymodem-g better, what is kermit, 'should I pick x, y or z']
  fact: 'Choose ZMODEM if your terminal has it. YMODEM and XMODEM are older, and you must start them yourself at your end too. XMODEM sends one file at a time, without its name. Kermit is another old one that few boards offer. Both ends must use the same protocol.'

- title: A download does not start
  group: File transfers
  keys: [download does not start, '**B00']
  questions: [my download won't start, 'I get **B00000000000000 when downloading',
    it says start your transfer and nothing happens, the download just prints garbage, zmodem doesn't begin,
    it hangs when I try to download a file, what is rz waiting to receive]
  fact: 'If a download shows junk such as **B00 and nothing arrives, your terminal has no ZMODEM; PuTTY and plain telnet have none. Press Ctrl-X five times to cancel, and call again with SyncTERM. For XMODEM or YMODEM, start receiving from your terminal''s own menu.'

- title: An upload does not start
  group: File transfers
  keys: [upload does not start]
  questions: [my upload won't start, the board is waiting for my file and nothing happens,
    how do I send a file from syncterm, it just prints C C C when I upload,
    how do I pick the file on my computer to send, the upload sits at zero, the screen fills with CCCC when I upload]
  fact: 'Once the board says that it is ready to receive, you must start sending from your terminal program, with the same protocol. In SyncTERM, press Alt-U, choose the protocol and pick the file. PuTTY and plain telnet cannot send files.'

- title: A transfer fails
  group: File transfers
  keys: [crc errors, failed transfer, corrupt file]
  questions: [my transfer keeps failing, I get crc errors, the downloaded file is corrupt, the download stops halfway,
    zmodem aborts with too many errors, the zip I got is damaged, my upload times out part way]
  fact: 'Transfers that stop with errors, or give broken files, mostly come from a connection that changes some bytes. Connect by telnet or SSH and not in raw mode, turn off XON/XOFF flow control, and use ZMODEM. If one file always fails, tell the sysop.'

- title: Resuming a download
  group: File transfers
  keys: [resume download, crash recovery]
  questions: [can I resume a download, 'I got cut off in the middle of a download, do I start over',
    how do I continue an interrupted transfer, what is crash recovery, pick up a partial file where it left off]
  fact: 'ZMODEM can go on from where a download broke off. Leave the partial file where it is, and download the same file again with ZMODEM. XMODEM and YMODEM must start over.'

- title: Cancelling a transfer
  group: File transfers
  keys: [cancel transfer, abort download]
  questions: [how do I cancel a download, how do I abort a transfer in progress,
    'I started an upload by mistake, how do I stop it', get me out of zmodem, stop the file transfer]
  fact: 'To stop a transfer, use your terminal''s cancel button or Esc. If the board is still sending or waiting, press Ctrl-X at least five times.'

- title: Where downloads go
  group: File transfers
  keys: [download folder, download path]
  questions: [where did my download go, I can't find the file I downloaded, where does syncterm save files,
    which folder are downloads saved in, how do I change the download directory on my computer]
  fact: 'Your terminal program decides where downloads are saved. In SyncTERM it is the Download Path of the board''s entry, which F2 in the directory shows. Otherwise look in your home or Downloads folder.'

- title: Opening archives
  group: File transfers
  keys: [zip, unzip, arj, lha, archive]
  questions: [how do I open an arj file, what is a zip file, how do I unpack an lzh, what opens lha archives,
    how do I extract the file I downloaded, what do I do with a rar]
  fact: 'Files ending in ZIP, ARJ, LZH, LHA, RAR or 7Z are archives, which hold other files. 7-Zip opens all of these on Windows, and The Unarchiver on a Mac.'

- title: Running old programs
  group: File transfers
  keys: [dos programs, old software, disk image]
  questions: [how do I run a dos game I downloaded, the exe won't run on windows 10, what do I do with a d64 file,
    how do I use an adf image, this app can't run on your pc, I downloaded an old dos game and windows won't run it,
    the program I downloaded won't run on windows 11]
  fact: 'Old DOS programs do not run on today''s systems by themselves; use an emulator such as DOSBox. Disk images, such as D64 or ADF files, need an emulator of their own machine, such as VICE or WinUAE.'

- title: Viruses
  group: File transfers
  keys: [virus, malware]
  questions: [can I get a virus from a bbs, are bbs downloads safe, should I scan files for malware,
    is it dangerous to run old files, can a message infect my computer]
  fact: 'Treat a board''s files like any download from a stranger, and scan them before you run them. Old software is safest in an emulator. Reading messages and looking at art runs no program on your computer.'

- title: 'FILE_ID.DIZ and NFO files'
  group: File transfers
  keys: ['file_id.diz', diz, nfo]
  questions: ['what is a file_id.diz', what's a diz, what is an nfo file, how do I read nfo files,
    where do file descriptions come from]
  fact: 'FILE_ID.DIZ is a short description inside an archive, which boards show in their file lists. An NFO file is a longer note, often with art. Both are plain text in CP437.'

- title: Short file names
  group: File transfers
  keys: ['8.3', short filenames]
  questions: [why are the filenames so short, what is an 8.3 filename, my file name got cut off,
    'why is there a ~1 in the name']
  fact: 'DOS allowed only eight letters and a three-letter ending in a file''s name, so old files have short, cryptic names, and some boards still cut longer ones.'

- title: Uploading and downloading
  group: File transfers
  keys: [upload or download]
  questions: [what's the difference between upload and download, what does upload mean, what does download mean,
    what is a file base, what is a file area]
  fact: 'To download is to copy a file from the board to your computer, and to upload is to send one to the board. A board keeps its files in file areas, which together are its file base.'

- title: What ratio means
  group: File transfers
  keys: [leech, file points]
  questions: [what is a ratio, what does ratio mean, what is an upload download ratio, what is a leech,
    what does leeching mean, 'what does 1:10 ratio mean']
  fact: 'A ratio is a rule that some boards have: you must upload a certain amount for what you download, such as one file for every ten. Someone who only downloads is called a leech. Each sysop decides whether to have one.'

- title: Batches and tagging
  group: File transfers
  keys: [batch transfer, tagging, flagging]
  questions: [what does tagging a file mean, what is a batch download, what does flagging do, what is a download queue,
    what is a batch]
  fact: 'To tag or flag a file is to mark it while you browse. The marked files make a batch or queue, which you then download in one go.'

- title: Shareware
  group: File transfers
  keys: [shareware, freeware, abandonware]
  questions: [what is shareware, what does freeware mean, what is abandonware,
    what's the difference between shareware and freeware, what does unregistered mean on a program]
  fact: 'Shareware may be copied and tried for free, and asks for payment if you keep it. Freeware costs nothing. Abandonware is old software that is no longer sold, but is usually still under copyright.'

- title: What a BBS is
  group: BBS words
  keys: [bbs, bulletin board system]
  questions: [what is a bbs, what does bbs stand for, what is a bulletin board, what do people do on a bbs,
    how is a bbs different from a website, explain bbses to me, why would anyone use a bbs today]
  fact: 'A BBS, or bulletin board system, is a computer that you call with a terminal program to read and write messages, swap files, play games and chat. It is all text, and each is run by its own sysop.'

- title: History of boards
  group: BBS words
  keys: [bbs history, first bbs, cbbs]
  questions: [when was the first bbs, who invented the bbs, what happened to bbses, are bbses still around,
    when were bulletin boards popular, how many boards still exist]
  fact: 'The first public dial-up board was CBBS, which Ward Christensen and Randy Suess opened in Chicago in 1978. Boards peaked in the early 1990s and faded as the web grew. Hobbyists still run hundreds over the internet.'

- title: Learning more about boards
  group: BBS words
  keys: [bbs documentary, textfiles.com, old boards]
  questions: [is there a documentary about bbses, where can I read about bbs history,
    how do I find a board that I called in the 90s, where are old text files archived]
  fact: 'BBS: The Documentary, by Jason Scott, tells the story of boards and is free to watch. His site textfiles.com keeps their files, and bbslist.textfiles.com lists thousands of the old dial-up boards.'

- title: Why boards are quiet
  group: BBS words
  keys: [nobody online, quiet, dead board]
  questions: [why is nobody ever online, is anyone still using these, why is it so quiet,
    how long until someone answers my post, why do people still call boards]
  fact: 'Most boards have few callers at any one time, and conversations go on over days. Leave a message and call back; areas that are shared with other boards are usually the busiest.'

- title: Boards and the web
  group: BBS words
  keys: [dark web, is it legal]
  questions: [is this the dark web, are bbses legal, is a bbs on the internet, can google see my posts,
    is this a hacker thing, how is this different from reddit or a forum]
  fact: 'Boards are an ordinary, legal hobby on the open internet, and no part of the dark web. They are not web sites, so you call them with a terminal program. Some also show their public messages on the web.'

- title: What sysop means
  group: BBS words
  keys: [system operator, co-sysop]
  questions: [what does sysop mean, what's a sysop, what does a sysop do, what is a cosysop, what does sysop stand for,
    what does +op mean, how do you pronounce sysop]
  fact: 'The sysop, short for system operator and said "siss-op", is the person who runs a board and sets its rules. A co-sysop is a caller who is trusted to help.'

- title: Handles
  group: BBS words
  keys: [nickname]
  questions: [what does handle mean, what is an alias, what's the difference between a handle and a real name,
    'it asks for a handle, what is that', is a handle the same as a username]
  fact: 'A handle, or alias, is the name that you go by on a board and log in with. Other callers see it on your messages.'

- title: Nodes
  group: BBS words
  keys: [node, multinode]
  questions: [what is a node, what does node 1 mean, what does multinode mean, why do I have a node number]
  fact: 'A node is one line into a board, so each caller who is on has a node number. On a message network such as FidoNet, a node is a member board.'

- title: Doors
  group: BBS words
  keys: [door game]
  questions: [what are doors, what's a door game, why are they called doors, what does door mean on a bbs,
    what are external programs, what is a chain]
  fact: 'A door is a separate program, usually a game, that the board hands you over to, as if through a door. When you quit it, you are back on the board. This help desk can be one too.'

- title: Leaving a door
  group: BBS words
  keys: [quit a game, exit door, stuck in a game]
  questions: [how do I get out of a game, I'm stuck in a door, how do I quit this door game and go back to the bbs,
    how do I get instructions inside a game, what keys do I use in a door, how do I get back to the bbs from a game]
  fact: 'Each door has its own keys. Most show them when you press ?, and quit with Q, sometimes more than once. You are then back on the board.'

- title: A door that does not work
  group: BBS words
  keys: [broken door, game crashes]
  questions: [a game won't start, the door crashed, a door kicks me straight back to the menu,
    the game screen is garbled, the door just hangs, it says the door is in use]
  fact: 'Old doors expect ANSI and CP437 at 80 by 25, so check your terminal if one looks wrong. If a door drops you straight back, hangs or shows an error, only the sysop can mend it; tell them which one it was.'

- title: Turns in door games
  group: BBS words
  keys: [turns, daily turns]
  questions: [why did I run out of turns, when do my turns reset, why can I only play once a day,
    does a door game save my progress, how do I get more forest fights]
  fact: 'Many door games give each player a few turns a day, and save your progress between calls. Turns come back when the game starts a new day, which is usually after midnight on the board''s clock.'

- title: Legend of the Red Dragon
  group: BBS words
  keys: [lord, legend of the red dragon]
  questions: [what is lord, what is legend of the red dragon, what's lord about, who made lord,
    tell me about the red dragon game]
  fact: 'Legend of the Red Dragon, or LORD, is a door game from 1989 by Seth Robinson. You fight monsters in the forest each day, gain levels, and at last face the dragon. Not every board has it.'

- title: TradeWars 2002
  group: BBS words
  keys: [tradewars, tw2002]
  questions: [what is tradewars, what is trade wars 2002, what's tw2002 about, tell me about the space trading door]
  fact: 'TradeWars 2002 is a door game of trading and war in space. You buy and sell between ports, build planets and fight other players, with a set number of turns each day. Not every board has it.'

- title: Inter-BBS games
  group: BBS words
  keys: [interbbs, door server, doorparty, bbslink, barren realms]
  questions: [what is an interbbs game, what is doorparty, what is bbslink, what is a door server,
    what is barren realms elite, what is a game league]
  fact: 'In an inter-BBS game, such as Barren Realms Elite, the callers of several boards play against each other. A door server, such as DoorParty or BBSLink, hosts games that many boards share.'

- title: MUDs
  group: BBS words
  keys: [mud, multi-user dungeon]
  questions: [what is a mud, what does mud stand for, how is a mud different from a bbs, what is majormud]
  fact: 'A MUD, or multi-user dungeon, is a text adventure world that many players are in at once. You type commands such as LOOK and NORTH.'

- title: ANSI
  group: BBS words
  keys: [ansi, ansi art]
  questions: [what is ansi, what is ansi art, what are ansi graphics, 'it asks if I support ansi, what do I say',
    what does ansi stand for, what is ansi-bbs emulation]
  fact: 'ANSI is the set of codes that gives a board its colours and moves the cursor. ANSI art is pictures made from those 16 colours and the PC''s block characters. If a board asks whether you have ANSI, nearly every modern terminal does.'

- title: ASCII
  group: BBS words
  keys: [ascii, ascii art]
  questions: [what is ascii, what is ascii art, what's the difference between ansi and ascii,
    what does ascii mode mean, should I choose ascii or ansi]
  fact: 'ASCII is plain text: letters, digits and punctuation, with no colours or blocks. Every terminal can show it, and ASCII art is drawn with those characters alone.'

- title: CP437 and UTF-8
  group: BBS words
  keys: [cp437, code page 437, utf-8]
  questions: [what is cp437, what is code page 437, what is utf-8, what's the difference between cp437 and utf8,
    what is extended ascii, what does codepage mean]
  fact: 'CP437 is the IBM PC''s character set, with the lines, blocks and shades that board art is made of. UTF-8 is what modern terminals use. Your terminal must be set to the one that the board sends.'

- title: PETSCII
  group: BBS words
  keys: [petscii]
  questions: [what is petscii, what are commodore graphics, how can I view petscii on a pc,
    what does petscii stand for, what is c/g mode]
  fact: 'PETSCII is the character set of Commodore''s 8-bit computers, with its own graphics and colour codes, usually at 40 columns. It works only on boards that offer it. SyncTERM can show it in its C64 mode.'

- title: ATASCII
  group: BBS words
  keys: [atascii]
  questions: [what is atascii, what are atari graphics characters, how can I view atascii, what does atascii mean]
  fact: 'ATASCII is the character set of Atari''s 8-bit computers, with its own graphics and inverse letters, at 40 columns. It works only on boards that offer it. SyncTERM can show it in its Atari mode.'

- title: RIP and Sixel graphics
  group: BBS words
  keys: [rip, ripscrip, sixel]
  questions: [what is rip graphics, what is ripscrip, what is sixel, can a bbs show real pictures,
    do I need rip support]
  fact: 'RIPscrip is a way of drawing pictures and buttons from the 1990s, and Sixel shows bitmap pictures in a terminal. Few boards use either, and both need a terminal that supports them, such as SyncTERM.'

- title: Drawing ANSI art
  group: BBS words
  keys: [ansi editor, moebius, pablodraw, thedraw]
  questions: [how do I make ansi art, what program draws ansi, how do I view .ans files on my computer,
    where can I find art packs, what is the artscene, what is thedraw, what do people use to draw this art,
    how do I view ansi art]
  fact: 'ANSI art is drawn in editors such as Moebius and PabloDraw, which are free and also open .ANS files. TheDraw is the old DOS one. Thousands of art packs are kept at 16colo.rs.'

- title: Art groups
  group: BBS words
  keys: [acid, ice, blocktronics, artpack, sauce]
  questions: [who are acid and ice, what is an art group, what is an artpack, what is blocktronics,
    what is a sauce record, who makes all this art]
  fact: 'ACiD and iCE were the best-known ANSI art groups of the 1990s, and Blocktronics and Mistigris carry on today. Groups release their work in art packs. SAUCE is a record at a picture''s end with its title and artist.'

- title: ANSI music
  group: BBS words
  keys: [ansi music]
  questions: [what is ansi music, can a bbs play sound, why is my terminal playing a tune]
  fact: 'ANSI music is simple tunes that are sent as escape codes and played as beeps. Few boards use it, and few terminals besides SyncTERM play it.'

- title: Pipe codes
  group: BBS words
  keys: [pipe codes, colour codes]
  questions: [what are pipe codes, what does a bar and two digits mean in a message, what are those 07 and 15 codes,
    what are renegade colour codes, 'what are those |07 things']
  fact: 'Pipe codes are a way of colouring text on many boards: a vertical bar and two digits, from 00 to 15 for the colour of the letters. Where they work depends on the board.'

- title: Message areas
  group: BBS words
  keys: [message base, sub-board, conference]
  questions: [what is a sub-board, what's a sub, what is a conference, what is a message area,
    what's the difference between local and networked areas, what is a message group]
  fact: 'A message area, also called a base, sub or forum, holds the public messages on one subject. Areas are grouped into conferences or groups. A local area stays on one board, and a networked one is shared with others.'

- title: Threads and quoting
  group: BBS words
  keys: [thread, quoting, initials]
  questions: [what is a thread, what does quoting mean, 'why do lines start with initials and a >',
    'what does re: mean in a subject', what is overquoting]
  fact: 'A thread is a message with its replies. To quote is to copy the lines that you are answering into your reply; they show with a > and often the writer''s initials. Quote only as much as is needed.'

- title: New-message scans
  group: BBS words
  keys: [last read pointer]
  questions: [what does newscan mean, what is a new scan, what are message pointers, what is a last read pointer,
    what is a quickscan]
  fact: 'A newscan shows what has been posted since you last read. The board keeps a pointer to the last message that you read in each area.'

- title: Echomail
  group: BBS words
  keys: [echomail, echo]
  questions: [what is echomail, what is an echo, what are networked message areas,
    will my post be seen on other boards, how long does echomail take to travel,
    why are there messages from people on other bbses]
  fact: 'Echomail is public messages that are copied between the boards of a network; each shared area is called an echo. What you post in one is read on many boards, and replies can take hours or days.'

- title: Netmail
  group: BBS words
  keys: [netmail or echomail]
  questions: [what is netmail, what does netmail mean, what's the difference between netmail and echomail,
    is netmail the same as email, is netmail private, how does netmail work]
  fact: 'Netmail is a private message to someone on another board of the same network, sent to their name and that board''s address. Echomail is the public kind. Sysops along the way can read netmail.'

- title: FidoNet and other networks
  group: BBS words
  keys: [fidonet, ftn, fsxnet, dove-net, message network]
  questions: [what is fidonet, what is fsxnet, what is dovenet, what does ftn mean, what is a message network,
    what is wwivnet, does fidonet still exist]
  fact: 'FidoNet is a worldwide network of boards, begun in 1984, that passes messages from one to another. Others work in the same way, such as fsxNet; DOVE-Net and WWIVnet do the same job by other means. Each sysop chooses which to carry.'

- title: Network addresses
  group: BBS words
  keys: [fidonet address, ftn address, zone net node]
  questions: ['what does 1:234/56 mean', how do I read a fidonet address, what are zone net and node, what is a point,
    what are those numbers with a colon and a slash, 'what does 21:1/100 mean']
  fact: 'A FidoNet-style address such as 1:234/56 names a board by its zone, net and node. A number after a dot is a point, which is one person''s own system under that board.'

- title: Origin lines and taglines
  group: BBS words
  keys: [origin line, tearline, tagline]
  questions: [what is an origin line, what is a tearline, what is a tagline,
    what's that line at the bottom of every message, what does seen-by mean]
  fact: 'The origin line at the end of a networked message names the board that it came from. The tearline above it, three dashes, names the software. A tagline is a one-line joke that a writer or their reader adds.'

- title: QWK and offline reading
  group: BBS words
  keys: [offline reader, rep packet, multimail]
  questions: [what's qwk, what is a qwk packet, what is an offline mail reader, what program opens qwk files,
    what is a rep file, what is blue wave, what does qwk stand for]
  fact: 'QWK is a way to read messages offline. You download a packet of new messages, read and answer them in a reader such as MultiMail, and upload your replies as a REP packet. Blue Wave is a similar format.'

- title: Manners
  group: BBS words
  keys: [netiquette, etiquette, manners, flame]
  questions: [what is netiquette, what's good bbs etiquette, what is a flame war, is it rude to type in all caps,
    any tips on manners for a newcomer, why was I told to stop shouting]
  fact: 'Good manners are much the same on all boards: keep to an area''s subject, quote sparingly, and do not write in capitals, which reads as shouting. A flame is an angry message. Each board has its own rules as well.'

- title: Short forms
  group: BBS words
  keys: [abbreviations, acronyms, afk, brb, imho]
  questions: [what does afk mean, what does brb stand for, what is imho, 'what does <g> mean', what does rotfl mean,
    what do these chat abbreviations mean]
  fact: 'AFK is away from keyboard, BRB is be right back, BTW is by the way, IMHO is in my humble opinion, ROTFL is rolling on the floor laughing, and <g> is a grin.'

- title: 'Lurkers, twits and elite'
  group: BBS words
  keys: [lurker, twit, elite, lamer, warez]
  questions: [what is a lurker, what does twit mean, what does elite mean, what is leet, what does warez mean,
    what's a lamer]
  fact: 'A lurker reads and never posts. A twit or lamer is a caller who annoys others. Elite, or 1337, was the word for boards that traded warez, which is pirated software.'

- title: More board slang
  group: BBS words
  keys: [nup, affils, phreaking, igm, '73']
  questions: [what does nup mean, what does affils mean, what is phreaking, what is an igm, what does 73 mean]
  fact: 'A NUP is a new-user password, which private boards ask for. Affils are the groups that you belong to. Phreaking was exploring the phone network. An IGM is an add-on to a door game, and 73 is a radio amateur''s "best wishes".'

- title: One-liners
  group: BBS words
  keys: [graffiti wall]
  questions: [what is a oneliner, what's the wall, what is a graffiti wall, what is an auto-message,
    what does automessage mean]
  fact: 'One-liners, also called the wall, are single lines that callers leave for all to see. An auto-message is a short note that is shown to everyone who calls, until someone replaces it.'

- title: Bulletins and text files
  group: BBS words
  keys: [g-files]
  questions: [what is a bulletin, what are gfiles, what does g-file mean, what are textfiles, what is a zine,
    what are bulletins]
  fact: 'Bulletins are notices from the sysop, such as news and rules. G-files, or general files, are text files that you read on the board without downloading them.'

- title: Paging and feedback
  group: BBS words
  keys: [paging or feedback]
  questions: [what does paging the sysop mean, what does page mean, what does feedback mean on a bbs, what is a yell,
    what's the difference between paging and feedback, what is paging]
  fact: 'To page the sysop is to ring for a live chat, which works only if they are there. Feedback is private mail to the sysop, which waits until they read it.'

- title: Validation and access levels
  group: BBS words
  keys: [validated]
  questions: [what does validated mean, what is a security level, what does access level mean,
    what is new user validation, what does sl stand for, what is nuv, what is validation]
  fact: 'An access or security level is a number that decides what an account may do. Many boards start new callers low until the sysop has checked, or validated, the account. What each level allows is up to the sysop.'

- title: Time banks
  group: BBS words
  keys: [timebank]
  questions: [what's a time bank, what is a timebank for, what does banking time mean, why do boards have time limits]
  fact: 'Boards with a daily time limit sometimes have a time bank, where you store minutes that you have not used and take them out on another day.'

- title: Chat between boards
  group: BBS words
  keys: [teleconference]
  questions: [what is mrc, what is multi relay chat, what is irc, what is a teleconference,
    what does inter-bbs chat mean]
  fact: 'A teleconference is a chat room for the callers who are on one board. Multi Relay Chat (MRC) joins the rooms of many boards. IRC is the internet''s own chat network, which some boards link to.'

- title: Usenet and Gopher
  group: BBS words
  keys: [usenet, nntp, gopher]
  questions: [what is usenet, what is gopher, what is nntp, what are newsgroups]
  fact: 'Usenet is the internet''s old system of public discussion groups, read over NNTP. Gopher is a plain-text forerunner of the web. Some boards offer their messages in these ways too.'

- title: Mailers and nodelists
  group: BBS words
  keys: [binkp, nodelist, mailer, tosser]
  questions: [what is binkp, what is a nodelist, what is a mailer, what does a tosser do, what is a hub]
  fact: 'On a FidoNet-style network, a mailer moves mail between boards, mostly by the BinkP protocol, and a tosser sorts it into areas. The nodelist is the network''s directory of boards. Callers need none of them.'

- title: Lightbars and expert mode
  group: BBS words
  keys: [lightbar, matrix]
  questions: [what is a lightbar, what is the login matrix, what does expert mode mean, what is a lightbar menu]
  fact: 'A lightbar is a menu in which you move a highlight with the arrow keys and press Enter; one before the login is often called the matrix. Expert mode shows only the prompt, without the menu.'

- title: Board software
  group: BBS words
  keys: [bbs software, synchronet, mystic, wwiv, enigma]
  questions: [what is synchronet, what is mystic bbs, what is wwiv, what is enigma,
    what programs are used to run boards, what was pcboard]
  fact: 'Synchronet, Mystic, WWIV, ENiGMA½ and Talisman are programs that run a board. PCBoard, Wildcat and Renegade were well known in the dial-up days.'

- title: Running your own board
  group: BBS words
  keys: [start a bbs, own bbs, run a bbs]
  questions: [how do I start my own bbs, how can I become a sysop of my own board, what do I need to host a bbs,
    can I run a bbs on a raspberry pi, which software should I use to set up a board]
  fact: 'To run your own board you need a computer that stays on, a free board program such as Synchronet, Mystic, WWIV or ENiGMA½, and a port that is open to the internet. A Raspberry Pi is enough.'

- title: Finding other boards
  group: BBS words
  keys: [other boards, telnet bbs guide, bbs directory]
  questions: [where can I find more bbses on the web, is there a directory of boards on the internet,
    what is the telnet bbs guide, how do I find other boards to call, what website lists active boards,
    any good boards you recommend]
  fact: 'The Telnet BBS Guide, at telnetbbsguide.com, lists hundreds of boards with their addresses. Many boards also keep a list of their own.'

- title: Drop files
  group: BBS words
  keys: [drop file, door.sys, door32]
  questions: [what is a dropfile, what is door.sys, a game says it can't find door32.sys, what is a fossil driver]
  fact: 'A drop file, such as DOOR.SYS, is how a board tells a door who is calling and how much time they have. A FOSSIL driver is how old DOS doors talk to the line. If a door complains about either, only the sysop can mend it.'

- title: The demoscene and tracker music
  group: BBS words
  keys: [demoscene, mod music, tracker]
  questions: [what is the demoscene, what is a mod file, how do I play s3m or xm music, what is a tracker,
    what is a cracktro]
  fact: 'The demoscene makes demos: programs that show off graphics and music. Its music is often in MOD, S3M, XM or IT files, which OpenMPT and VLC can play.'
