# Questions for `master eval`. The answer must contain one of the `expect` texts, in any letter case.
# `master teach` adds to this file, so that what was learnt stays learnt.
- {q: 'how do I get an account?', expect: [Type NEW]}
- {q: 'where is my inbox?', expect: [E on the main menu]}
- {q: 'how do I hang up?', expect: [G on the main menu]}
- {q: 'what is the capital of Peru?', expect: [do not know]}
