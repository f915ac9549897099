format: 1
language: ja
volume: 40
animation: reduced
text_size: large
full_screen: false
window:
  width: 1600
  height: 900
lessons_offered: true
