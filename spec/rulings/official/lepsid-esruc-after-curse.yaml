format: 1
id: lepsid-esruc-after-curse
standing: official
question: May Lepsid Esruc be played ahead of a Cursed Weakness in the hand?
answer: No. The Curse is played and suffered first, and only then can it be returned.
source: Justice League Dark Expansion rulebook
cards: [Lepsid Esruc, Cursed Weakness]
position: |
  Sets: base, jld-expansion
  Options: cursed-weakness
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Lex Luthor, Parallax
  Ana's hand: Cursed Weakness, Lepsid Esruc
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: The Curse comes first
    lines: |
      play Cursed Weakness, Lepsid Esruc
      dispel Cursed Weakness
    verdict: undetermined
    piles:
      Ana's play: Lepsid Esruc
  - name: Lepsid Esruc comes first
    lines: play Lepsid Esruc
    rule: curse-first
