format: 1
id: banned-character
standing: official
question: May a player take a Character that the organiser has banned?
answer: No. A ruleset's house rules bind like the game's own.
source: This tool's convention
position: |
  Player: Ana as Batman
  Player: Ben as Aquaman
cases:
  - name: Nobody took him
    setup: {banned_characters: Superman}
  - name: Ana took him
    setup: {banned_characters: Batman}
    rule: house-rule
