format: 1
id: empty-hand-passes
standing: official
question: What does a player do who starts a turn with no hand?
answer: They pass, and draw five cards at the end of that turn as usual.
source: 2012 rulebook, p. 11
cards: [Black Manta, Parallax, Suicide Squad]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Parallax, Black Manta
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Kick
  Turn 9: Ana
  play 2 Super Strength
  defeat Ra's al Ghul
  nemesis Parallax
cases:
  - name: After Parallax
    lines: |
      Turn 10: Ben
      end
    piles:
      Ben's hand: 5 Kick
  - name: After Black Manta
    position: |
      Player: Ana as Aquaman
      Player: Ben as Superman
      Position: turn 9
      Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
      Nemesis: Ra's al Ghul, Black Manta, Sinestro
      Ana's hand: 2 Super Strength
      Ana's deck: 6 Punch
      Ben's hand: 5 Punch
      Ben's deck: Mera, 5 Kick
      Turn 9: Ana
      play 2 Super Strength
      defeat Ra's al Ghul
      nemesis Black Manta
    lines: |
      Ben: discard Mera
      Ben: choose discard
      Turn 10: Ben
      end
    piles:
      Ben's hand: 5 Kick
  - name: After a third Suicide Squad
    position: |
      Player: Ana as Aquaman
      Player: Ben as Superman
      Position: turn 9
      Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
      Ana's hand: 3 Suicide Squad
      Ana's deck: 5 Punch
      Ben's hand: 5 Punch
      Ben's deck: 5 Kick
      Turn 9: Ana
    lines: |
      play 3 Suicide Squad
      Turn 10: Ben
      end
    piles:
      Ben's hand: 5 Kick
  - name: A new hand is taken before the turn
    lines: |
      Turn 10: Ben
      play Kick
    rule: card-not-there
