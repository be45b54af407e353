# Questions for `master eval`. The answer must contain one of the `expect` texts, in any letter case.
# `master teach` adds to this file, so that what was learnt stays learnt.
- {q: 'what is the capital of Peru?', expect: [do not know]}
