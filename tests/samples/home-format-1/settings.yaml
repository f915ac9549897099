format: 1
language: null
volume: 35
animation: fast
text_size: large
full_screen: false
window: null
lessons_offered: true
