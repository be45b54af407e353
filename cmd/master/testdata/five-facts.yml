# Five facts for the scripts, which find this file as $FIVE_FACTS.
#
#
#
#

- title: Signing up
  keys: [register, sign up, new user, account]
  fact: 'Type NEW at the login prompt to sign up.'

- title: Reading mail
  keys: [mail, inbox, private message]
  questions: [has anyone written to me]   # examples of how callers ask
  fact: 'Press E on the main menu to read and send private mail.'

- title: Downloading files
  keys: [files, download, upload]
  fact: 'Press F on the main menu for the file areas.'

- title: Writing to the sysop
  keys: [sysop, feedback, contact, problem]
  fact: 'Press C on the main menu to leave a comment for the sysop.'

- title: Logging off
  keys: [log off, goodbye, quit]
  fact: 'Press G on the main menu to log off.'
