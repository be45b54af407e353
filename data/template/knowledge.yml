# Your own facts. Each is told in place of a pack's on the same subject.
#
# Keep a fact to a sentence or two, in single quotes, with an apostrophe written twice.
# Keys are the words that callers would use; a phrase counts double.
# `master import` drafts facts from your FAQ, bulletins and menus, and `master gaps` shows what callers asked in vain.
#
# An entry looks like this, without the # signs:
#
# - title: The daily time limit
#   keys: [time limit, minutes a day]
#   questions: [how long can I stay on]   # examples of how callers ask
#   fact: 'Each caller has 60 minutes a day.'
