# A fictional board of look-alike facts. This file and the questions beside it are model-written and model-labelled.
- keys: [mount, disk image]
  fact: 'To mount a disk image, type MOUNT and its name in the Workbench. Its files appear as drive B.'
  questions: ["How do I mount a disk image?", "Can I look inside an image?"]
- keys: [unmount, disk image]
  fact: 'To unmount a disk image, type EJECT in the Workbench. Its files disappear from drive B.'
- keys: [write protect, trunk]
  fact: 'To write-protect your trunk, type TAB ON. Nothing stored in it can be changed or deleted.'
  questions: ["How do I protect my trunk?"]
- keys: [writable, trunk, unprotect]
  fact: 'To make your trunk writable again, type TAB OFF. Anything stored in it can be changed or deleted.'
- keys: [trunk size, storage limit]
  fact: 'Your trunk holds up to 50 megabytes in at most 200 files.'
  questions: ["How big is my trunk?"]
- keys: [place bid, auction]
  fact: 'To place a bid in the Jumble auction, press B on the lot and type your amount.'
  questions: ["How do I bid?", "How do I make an offer on a lot?"]
- keys: [retract bid, auction]
  fact: 'To retract a bid in the Jumble auction, press R on the lot within one hour.'
- keys: [auction fee, commission]
  fact: 'The Jumble auction charges sellers 3 percent of the final price.'
  questions: ["What does it cost to sell?"]
- keys: [auction end, closing time]
  fact: 'The Jumble auction ends every Sunday at 20:00 Eastern.'
- keys: [kickstart 1.3, amiga]
  fact: 'Software for Amiga Kickstart 1.3 is on shelf 11, packed with LhArc.'
  questions: ["Where is Kickstart 1.3 software?"]
- keys: [kickstart 3.1, amiga]
  fact: 'Software for Amiga Kickstart 3.1 is on shelf 12, packed with LZX.'
- keys: [commodore 64, manuals]
  fact: 'Commodore 64 manuals are in box 2 of the Library, scanned by Hattie.'
  questions: ["Where are the C64 manuals?"]
- keys: [commodore 128, manuals]
  fact: 'Commodore 128 manuals are in box 3 of the Library, scanned by Lionel.'
- keys: [zx spectrum, manuals]
  fact: 'ZX Spectrum manuals are in box 7 of the Library, scanned by Priya.'
  questions: ["Do you have Spectrum manuals?"]
- keys: [petscii on, commodore graphics]
  fact: 'To switch PETSCII graphics on, press F1 at the Ladder menu.'
  questions: ["How do I get PETSCII?"]
- keys: [petscii off, plain ascii]
  fact: 'To switch PETSCII graphics off, press F3 at the Ladder menu.'
- keys: [xmodem, transfer]
  fact: 'For Xmodem transfers, choose protocol X. It sends one file at a time in 128-byte blocks.'
  questions: ["How do I use Xmodem?"]
- keys: [ymodem, transfer]
  fact: 'For Ymodem transfers, choose protocol Y. It sends a batch of files in 1024-byte blocks.'
- keys: [moth hunt II, game]
  fact: 'Moth Hunt II has 30 rooms and saves your place when you type SLEEP.'
  questions: ["How do I save in Moth Hunt II?"]
- keys: [moth hunt III, game]
  fact: 'Moth Hunt III has 75 rooms and saves your place when you type CAMP.'
- keys: [expand threads, replies]
  fact: 'To expand a thread and see all its replies, press the right arrow on it.'
  questions: ["How do I see the replies?"]
- keys: [collapse threads, replies]
  fact: 'To collapse a thread and tuck away all its replies, press the left arrow on it.'
- keys: [oldest first, sort]
  fact: 'To list files oldest first, type SORT OLD on any shelf.'
  questions: ["Can I see the oldest files first?"]
- keys: [newest first, sort]
  fact: 'To list files newest first, type SORT NEW on any shelf.'
- keys: [mark read, messages]
  fact: 'To mark a message as read, press M beside it in the list.'
  questions: ["How do I mark something read?"]
- keys: [mark unread, messages]
  fact: 'To mark a message as unread, press U beside it in the list.'
- keys: [floppy rescue, send disks]
  fact: 'To use the floppy rescue service, post your disks to Hattie at PO Box 88, Dayton.'
  questions: ["Can you recover my old floppies?", "Where do I send disks?"]
- keys: [floppy rescue, how long]
  fact: 'The floppy rescue service takes about three weeks from the day your disks arrive.'
- keys: [donate, hardware]
  fact: 'To donate old hardware, leave Lionel a note listing what you have. He collects within 50 miles.'
  questions: ["Do you take old computers?"]
- keys: [watch shelf, new file alerts]
  fact: 'To watch a shelf, type WATCH and its number. You get a note whenever a file is added.'
  questions: ["Can I be told about new files?"]
- keys: [vacation reply, autoreply]
  fact: 'To start a vacation auto-reply, type GONE and a one-line message.'
  questions: ["How do I set an out of office?"]
- keys: [restore, deleted file, dustbin]
  fact: 'To restore a deleted file, open the Dustbin and press R on it within 14 days.'
  questions: ["Can I undelete a file?"]
- keys: [validation, new user]
  fact: 'New accounts are validated by Agnes within 48 hours. Until then you can read but not post.'
  questions: ["Why can I not post yet?"]
- keys: [300 baud, slow line]
  fact: 'The 300 baud line for acoustic couplers is 555-0188.'
- keys: [retronet, echoes]
  fact: 'RetroNet echoes are on the Landing, and replies go out at 02:00 Eastern.'
  questions: ["Where is RetroNet?"]
- keys: [split, large file]
  fact: 'To split a large file into floppy-sized parts, type CHOP and its name.'
- keys: [check in, swap meet]
  fact: 'To check in at the spring swap meet, show your handle at table 1 in the Grange Hall.'
  questions: ["Where do I go at the swap meet?"]
- keys: [promote, club helper]
  fact: 'To promote a member of your club to helper, type PROMOTE and their handle.'
- keys: [dos 6.22, boot disk]
  fact: 'A boot disk for MS-DOS 6.22 is on shelf 4 as BOOT622.IMG.'
  questions: ["Do you have a DOS 6.22 boot disk?"]
- keys: [birthday, profile]
  fact: 'To show your birthday on your profile, type CAKE and the day and month.'
- keys: [recap, capacitors, repair]
  fact: 'Lionel runs a capacitor replacement clinic in chat on Thursdays at 19:00 Eastern.'
  questions: ["When is the repair clinic?"]
- keys: [log off, goodbye]
  fact: 'To log off, press G at any menu and confirm with Y.'
- keys: [40 columns, narrow screen]
  fact: 'For a 40 column screen, type WIDTH N. Menus are stacked in a single list.'
- keys: [80 columns, wide screen]
  fact: 'For an 80 column screen, type WIDTH W. Menus are laid out side by side.'
