format: 1

# Lengths are in mm.
rules:
  tensai:
    overlap: 0.05
    touch: 1
    most_cover: 0.5
    most_slide: 1.5  # times the tip's step
    fall_percent: 80
    overtime: 10  # beats past the limit while the lead in dice is tied
    lead_die: d6
    armies: {2: battle, 3: brawl, 4: brawl}  # of a new game, by the number of sides

# `worth` is added to that of the solid, as tools.measuring.tensai_worth measures it.
traits:
  doubled:
    name: {en: doubled, ja: 出目2倍}
    worth: 0.25
    value_times: 2
  brass:
    name: {en: brass, ja: 真鍮}
    worth: 0.05
    shoves: true
  blank:
    name: {en: blank, ja: 無地}
    neutral: true
  fraction:
    name: {en: fraction, ja: 分数}
    worth: 1.55
    kinds: [d6]
    faces: [1/6, 1/4, 1/3, 1/2, 2/3, 3/4]
  plush:
    name: {en: plush, ja: ぬいぐるみ}
    worth: -0.7
    kinds: [d6]
    size: 80
  small:
    name: {en: small, ja: 小型}
    size_times: 0.8
  large:
    name: {en: large, ja: 大型}
    worth: -0.1
    size_times: 1.3
