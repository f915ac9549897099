# A fallen side's last die is hemmed in, and must leap. Random play almost never comes to this.
format: 1
game: tensai
seed: 1
options:
  table: 400
  scatter: sectors
  margin: faces
  beat_limit: 60
  obstacles: []
players:
- name: Side 0
  army: [d6, d20, d20, d20, d20]
- name: Side 1
  army: [d6, d6]
- name: Side 2
  army: [d6, d6, d6, d6, d6]
- name: Side 3
  army: [d20, d20]
moves:
- place a1 1 100 0 0
- place a2 20 -56 -70 0
- place a3 20 -28 -70 0
- place a4 20 0 -70 0
- place a5 20 28 -70 0
- place b1 6 132 0 0
- place b2 2 0 60 0
- place c1 6 16.5 60 0
- place c2 6 0 78 0
- place c3 6 -18 60 0
- place c4 6 0 42 0
- place c5 6 40 60 0
- place d1 20 -84 -154 0
- place d2 20 -56 -154 0
- lead 6 5 4 3
- tip a1 2
- roll 1
- roll 6
- keep d1
