format: 1
id: card-before-trigger
standing: official
question: Which comes first, a card's own effect or the Location that it sets off?
answer: The card. It is finished before any Location or Character answers it.
source: 2012 rulebook, p. 10
cards: [Power Ring, The Batcave]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Power Ring
  Ana's deck: Punch, Kick
  Ana's play: The Batcave
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play Power Ring
cases:
  - name: The Ring sees the card that is then drawn
    power: 2
    piles:
      Ana's hand: Punch
  - name: The Ring is paid for the card below
    lines: buy Kick
    rule: afford
