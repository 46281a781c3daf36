format: 1
id: character-optional
standing: open
question: May a player pass up a Character's ability that is not worded as a choice?
readings:
  compulsory: No, it always applies.
  optional: Yes, as page 7 of the 2012 rulebook allows.
cards: [Superman, The Flash]
position: |
  Player: Ana as Superman
  Player: Ben as Aquaman
  Position: turn 9
  Ana's hand: Kick
  Ana's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: Superman adds 1 to a Kick
    lines: play Kick
    power: 3
  - name: Superman's Power cannot be left out
    lines: |
      play Kick
      power 2
      end
    rule: power
  - name: Superman's Power is passed up
    reading: optional
    lines: |
      play Kick
      power 2
      end
    verdict: legal
  - name: The Flash's card cannot be left out
    position: |
      Player: Ana as The Flash
      Player: Ben as Aquaman
      Position: turn 9
      Ana's hand: Kid Flash
      Ana's deck: 7 Punch
      Turn 9: Ana
    lines: |
      play Kid Flash
      skip The Flash
    rule: card-effect
  - name: The Flash's card is passed up
    reading: optional
    position: |
      Player: Ana as The Flash
      Player: Ben as Aquaman
      Position: turn 9
      Ana's hand: Kid Flash
      Ana's deck: 7 Punch
      Turn 9: Ana
    lines: |
      play Kid Flash
      skip The Flash
    piles:
      Ana's hand: Punch
