format: 1
id: floronic-man-seal
standing: official
question: May a Location taken with Floronic Man's Attack be Sealed?
answer: Yes, but it goes back to the player it came from when the turn ends.
source: Justice League Dark Expansion rulebook
cards: [Floronic Man]
position: |
  Sets: base, jld-expansion
  Player: Ana as Floronic Man
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Lex Luthor, Parallax
  Ben's play: The Batcave
  Ana's hand: 5 Punch
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  use Floronic Man
  put The Batcave in Ana's play from Ben's play
  seal The Batcave from play
cases:
  - name: The Sealed Location goes back
    lines: "Turn 10: Ben"
    verdict: undetermined
    piles:
      Ben's play: The Batcave
      Ana's score: nothing
