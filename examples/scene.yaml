# The minimal hosts run this: the game walks the player past a guard, who gives chase and swings at them.
skulk: 1
level: {size: [30, 10]}
actions:
  swing: {params: {power: 1}, stand_in: {wait: 0.5}}  # the game's own
kinds:
  player: {team: players, body: {by: host}, health: 100}
  guard:
    sight: {range: 6, fov: 120}
    brain:
      machine:
        states:
          watch: {do: idle, go: [{to: attack, if: sees}]}
          attack:
            do: [{chase: {stop_at: 1.2}}, {call: swing, with: {power: 25}}, {wait: 1}]
            go: [{to: watch, if: not knows}]
actors:
  - {name: player, kind: player, at: [2, 5]}
  - {name: guard, kind: guard, at: [12, 7], facing: 180}
