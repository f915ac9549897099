format: 1
game: tensai
seed: 764401
options:
  table: 180.0
  scatter: sectors
  margin: faces
  beat_limit: 40
  obstacles: []
  field: null
  encircle: at-once
  field_scale: 1.0
players:
- name: Normal 1
  bot: normal
  army: [d4, d6, d6, d6, d8]
- name: Normal 2
  bot: normal
  army: [d4, d6, d6, d6, d8]
moves:
- place a1 4 50.825 -17.646 36.4
- place a2 1 29.513 -25.552 245.1
- place a3 4 7.662 -17.687 221.8
- place a4 2 6.504 -70.691 244.1
- place a5 5 -44.248 -46.225 109.1
- place b1 1 -32.177 32.702 301.3
- place b2 6 40.743 23.931 325
- place b3 5 3.052 20.273 81.8
- place b4 5 -13.806 64.35 72.2
- place b5 8 -56.489 36.794 186.5
- lead 3 2
- tip a2 2
- tip b1 2
