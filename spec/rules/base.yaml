format: 1
rules:
  - id: player-count
    needs: [deal]
    statement: >-
      A game seats 2 to 5 players, and no two have the same Character.
    source: Cryptozoic's article on the base game
  - id: starter-deck
    needs: [deal]
    statement: >-
      Each player begins with the base set's starting deck, shuffled, and draws 5 cards. In the 2012
      set it is 7 Punches and 3 Vulnerabilities.
    source: 2012 rulebook, pp. 1, 5
  - id: main-deck
    needs: [deal]
    statement: >-
      The main deck is the base set's cards plus those of any expansion mixed in, and holds no
      Starter, Kick, Weakness, Nemesis or Character. Five of them form the opening Line-Up.
    source: 2012 rulebook, pp. 3, 4
  - id: nemesis-stack
    needs: [deal]
    statement: >-
      The Nemesis stack has at least 8 cards, shuffled, with the base set's first Nemesis, such as
      Ra's al Ghul, face up on top wherever that set's Nemeses are used. Another set's first Nemesis
      may replace it. The rest are face down.
    source: 2012 rulebook, p. 3
  - id: supply
    needs: [deal]
    statement: >-
      Every game has the base set's Kicks and Weaknesses, 16 and 20 in the 2012 set, and no card in
      more copies than were printed.
    source: 2012 rulebook, pp. 1, 4
  - id: turn-order
    needs: [turn]
    statement: >-
      The Flash's player takes the first turn; without him anyone may. Turns then go clockwise,
      and only the player whose turn it is acts.
    source: 2012 rulebook, p. 5
  - id: card-not-there
    needs: [play]
    statement: >-
      A card can be played, moved or shown only from the place where it lies.
    source: Implied throughout the 2012 rulebook
  - id: play
    needs: [play]
    statement: >-
      On your turn you play cards from your hand one by one, in any order and between purchases.
      You need not play them all.
    source: 2012 rulebook, p. 5
  - id: power
    needs: [play]
    statement: >-
      Your Power is what your cards and Character gave you this turn, minus what you spent. None
      carries over.
    source: 2012 rulebook, pp. 5, 6
  - id: afford
    needs: [buy]
    statement: >-
      You may buy any number of cards, so long as your unspent Power covers the price of each.
    source: 2012 rulebook, p. 5
  - id: price
    needs: [buy]
    statement: >-
      A card's price is its cost, as changed by the effects in force, and never below 0.
    source: 2012 rulebook, p. 5
  - id: not-for-sale
    needs: [buy]
    statement: >-
      You can buy only a Line-Up card, a Kick or the face-up Nemesis. The Weakness stack is not
      for sale.
    source: 2012 rulebook, pp. 4, 5
  - id: gain-destination
    needs: [buy]
    statement: >-
      A card that you buy or gain goes straight to your discard pile unless a card sends it
      elsewhere. Gaining costs nothing.
    source: 2012 rulebook, pp. 5, 9
  - id: one-nemesis
    needs: [defeat]
    statement: >-
      After a Nemesis is defeated the next stays face down for the rest of the turn, so nobody
      defeats two in one turn.
    source: 2012 rulebook, pp. 7, 13
  - id: card-effect
    needs: [play]
    statement: >-
      A card does everything it says that can be done, and no more. It finishes before the
      Character and Location abilities that it sets off.
    source: 2012 rulebook, p. 10
  - id: unexplained-move
    needs: [play]
    statement: >-
      A card moves only when a rule or a card moves it.
    source: Implied throughout the 2012 rulebook
  - id: location
    needs: [play-location]
    statement: >-
      A Location stays in play once played. It answers the first matching play of each of its
      owner's turns, if it was in play by then.
    source: 2012 rulebook, pp. 9, 13
  - id: reshuffle
    needs: [shuffle]
    statement: >-
      You shuffle your discard pile into a new deck only when you need a card from an empty
      deck. Shuffling just ahead of such a draw is fine if the same cards are shuffled and the
      old deck stays on top, in order.
    source: 2012 rulebook, p. 9
  - id: destroy
    needs: [to-destroyed]
    statement: >-
      A destroyed card, even a Kick or a Weakness, goes to the face-up destroyed pile.
    source: 2012 rulebook, p. 9
  - id: end-of-turn
    needs: [end_turn]
    statement: >-
      To end a turn: discard your hand and played cards, draw 5, bring the Line-Up back up to 5,
      and turn up a face-down Nemesis. The Line-Up is not refilled earlier.
    source: 2012 rulebook, pp. 6, 11
  - id: defense
    needs: [defend]
    statement: >-
      Against each Attack, each player attacked may use one Defense from their hand, for
      themself only. The rest of the attacking card still happens.
    source: 2012 rulebook, pp. 7, 8
  - id: attack
    needs: [play-attack]
    statement: >-
      An Attack hits everyone it targets who did not defend, clockwise from the attacker. An
      empty Weakness stack gives nothing.
    source: 2012 rulebook, pp. 7, 8, 10
  - id: first-appearance
    needs: [defeat, end_turn]
    statement: >-
      A Nemesis turned up after the first attacks every player between turns, once the new hand
      is drawn and the Line-Up refilled. It can be defended, and does not happen when the card
      is played.
    source: 2012 rulebook, pp. 7, 8
  - id: game-end
    needs: [finished]
    statement: >-
      The game ends when no Nemesis is left to turn up or the Line-Up cannot be refilled, and
      not before. The last clean-up, draw and refill may be left out.
    source: 2012 rulebook, p. 6
  - id: score
    needs: [result]
    statement: >-
      A player scores the VP of all their cards. The highest score wins, and more Nemesis cards
      breaks a tie.
    source: 2012 rulebook, p. 6
  - id: two-heroes
    needs: [under-two-heroes, play]
    statement: >-
      In mode two-heroes there are two players, and each has two Characters.
    source: 2012 rulebook, pp. 10, 11
  - id: partners
    needs: [under-partners, play]
    statement: >-
      In mode partners two teams of two alternate turns and add their scores. A card that you
      acquire may go to your partner's discard pile, and then one opponent may discard a card
      and draw one. Your Attacks spare your partner, and your Defense may protect them in place
      of you.
    source: 2012 rulebook, pp. 10, 11
  - id: on-patrol
    needs: [under-on-patrol, buy]
    statement: >-
      In mode on-patrol you may fill every gap in the Line-Up during your turn. Attacks on the
      new cards hit you alone and give you nothing.
    source: 2012 rulebook, pp. 10, 11
  - id: house-rule
    needs: [house-rules]
    statement: >-
      An organiser's ruleset may ban cards and Characters, limit the stack and the opening Line-Up,
      and have a game end on time only once turns are level.
    source: The ruleset in force
  - id: correction
    needs: [correction]
    statement: >-
      A judge may move a card or set a player's Power. The audit follows the correction and notes it;
      a fault that came before it still stands.
    source: This tool's convention
  - id: unreadable
    statement: >-
      A log must be in one of the two spellings, name only known cards and stay within the limits.
    source: This tool's convention
  - id: not-checked
    statement: >-
      What cannot be checked is said, and never counted for or against a player.
    source: This tool's convention
  - id: unknown-card
    statement: >-
      Where a card's text or numbers are unknown, what the log says it did is taken on trust, so long
      as that is physically possible and breaks no rule of the rulebook.
    source: This tool's convention
