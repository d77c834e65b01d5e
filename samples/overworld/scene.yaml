# Cross a role-playing map, where a monster that reaches you starts a battle.
# Shows: a Tiled map, wandering in four directions, a trigger circle, and events for the game.
skulk: 1
include: [tests.yaml]
level: {file: overworld.tmx}  # its places are marks in the file

kinds:
  slime:
    body: {speed: 1.5, acceleration: 100}
    sight: {range: 3.5, through_walls: true, memory: 0}  # the trigger circle
    vars: {shortest: 1, longest: 3, battle_distance: 1}
    brain:
      machine:
        go:
          - {to: scared, if: got(whistle), from: [walk, rest, pursue]}
          - {to: pursue, if: sees, from: [walk, rest]}
        states:
          walk:
            enter: {cue: walk_sprite}
            do: {wander: {min: shortest, max: longest}}
            next: rest
          rest:
            enter: {cue: idle_sprite}
            do: {wait: 2}
            next: walk
          pursue:
            do: {beeline: {stop_at: battle_distance, speed: 3}, while: sees}
            next: battle
            on_fail: rest
          battle:
            enter: {emit: battle}  # the event names both the monster and the player
            do: [{wait: 1}, despawn]
          scared:
            do: {flee: {distance: 6, speed: 3}}
            next: rest

  wolf:
    extends: slime
    body: {speed: 2.5}
    sight: {range: 5}
    vars: {shortest: 2, longest: 5}

  hero:
    team: players
    body: {speed: 2.5}
    sight: {range: 4, memory: 0}
    vars: {demo: false}
    brain:
      rules:
        # The action key blows a whistle, which scares off the monsters near by.
        - if: got(action)
          then: {do: [{cue: whistle}, {send: {signal: whistle, to: seen}}], cooldown: 10}
        - {if: demo, then: {use: demo}}

brains:
  # Plays the hero until a person takes over.
  demo:
    do:
      rules:
        - {if: distance < 2, then: {send: {signal: action, to: self}}}
        - then: {patrol: [village, bridge, cave, meadow, pond]}

actors:
  - {name: player, kind: hero, at: start, vars: {demo: true}}
  - {kind: slime, at: [12, 14], count: 2, scatter: 2}
  - {kind: wolf, at: cave}
  - {kind: wolf, at: [22, 16]}

spawners:
  - {name: burrow, kind: slime, at: [25, 14], waves: [4], interval: 3, loop: true}
