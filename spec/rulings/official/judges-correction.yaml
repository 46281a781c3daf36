format: 1
id: judges-correction
standing: official
question: Does a judge's correction make a game illegal, or undo an earlier fault?
answer: Neither. The audit follows it and notes it.
source: This tool's convention
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: 3 Punch
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: A Kick is returned
    lines: |
      play 3 Punch
      buy Kick
      Judge: move Kick from Ana's discard to Kick stack
    verdict: legal
    rule: correction
    piles:
      Ana's discard: nothing
  - name: An overspend still stands
    lines: |
      play 2 Punch
      buy Kick
      Judge: move Kick from Ana's discard to Kick stack
    rule: afford
