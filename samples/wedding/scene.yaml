# Fetch the keys from the garden and get to the car, past a horde of guests and one relentless bride.
# Shows: a level drawn in text, direct steering, projectiles, ghosts, and kinds that extend others.
skulk: 1
include: [tests.yaml]
level:
  grid: |  # `#` is a wall. `~` is a pew, a table or the pond: it stops feet, but not eyes.
    ########################################
    #..............#.......................#
    #...~..~..~....#....~~.....~~..........#
    #...~..~..~....#....~~.....~~.....##...#
    #...~..~..~....#..................##...#
    #...~..~..~....#.......................#
    #......................................#
    #.......................~~~~...........#
    #......................~~~~~~..........#
    #......................~~~~~~..........#
    #...~..~..~....#........~~~~...........#
    #...~..~..~....#.......................#
    #...~..~..~....#.................#######
    #...~..~..~....#....~~.....~~..........#
    #..............#....~~.....~~..........#
    ################.......................#
    #......................................#
    #........##..........##................#
    #........##..........##.......##.......#
    #.............................##.......#
    #......................................#
    ########################################
marks:
  keys: [31, 2]
  car: [3, 18.5]

kinds:
  guest:
    body: {radius: 0.35, speed: 2}
    sight: {range: 7, memory: forever, track: true}  # once discovered, never lost
    health: 10
    vars: {reach: 1}
    strikes:
      attack: {damage: 2, range: 1.3, windup: 0.3, recover: 0.7}
    brain:
      priority:
        - {if: got(rice), do: [{cue: duck}, {wait: 1}]}
        - {while: knows, do: [{beeline: {stop_at: reach}}, {strike: {name: attack, look: fixed}}]}
        - idle

  shooter:
    extends: guest
    vars: {reach: 5}
    strikes:
      attack: {damage: 1, range: 7, windup: 0.5, recover: 1.5, projectile: {speed: 8}}

  kamikaze:
    extends: guest
    body: {speed: 5, turn_rate: 240}
    strikes:
      attack: {damage: 15, windup: 0, recover: 0}
    brain:
      priority:
        - {while: knows, do: [ram, {strike: attack}, despawn]}
        - idle

  bride:
    body: {radius: 0.5, speed: 1.8, turn_rate: 90, ghost: true, art_angle: 90}  # her sprite points down
    brain:
      machine:
        states:
          waiting: {do: {wait: 2}, next: hunting}
          hunting: {do: [{target: player}, ram], next: married, on_fail: waiting}
          married: {enter: [{emit: caught}, {send: {signal: ring, to: target}}], do: idle}

  groom:
    team: players
    body: {speed: 4.5}
    sight: {range: 5, memory: 0}
    health: 100
    vars: {has_keys: false, demo: false}
    brain:
      machine:
        states:
          running:
            do:
              rules:
                # The action key throws rice at everyone near, and the guests stop to duck.
                - if: got(action)
                  then: {do: [{cue: throw}, {send: {signal: rice, to: seen}}], cooldown: 2}
                - {if: not has_keys and distance_to(keys) < 1, then: [{set: {has_keys: true}}, {cue: jingle}]}
                - {if: demo, then: {use: demo}}
            go: [{to: married, if: got(ring)}, {to: escaped, if: has_keys and distance_to(car) < 1.5}]
          married: idle
          escaped: {enter: {emit: escaped}, do: despawn}

brains:
  # Plays the groom until a person takes over.
  demo:
    do:
      rules:
        - {if: distance < 2.5, then: {send: {signal: action, to: self}}}
        - {if: has_keys, then: {move_to: car}, else: {move_to: keys}}

actors:
  - {name: player, kind: groom, at: [3, 8], vars: {demo: true}}
  - {name: bride, kind: bride, at: [2, 6]}
  - {kind: guest, at: [9, 3], count: 3, scatter: 3}
  - {kind: guest, at: [9, 12], count: 3, scatter: 3}
  - {kind: guest, at: [30, 13], count: 12, scatter: 8}
  - {kind: shooter, at: [35, 7], count: 3, scatter: 3}
  - {kind: kamikaze, at: [24, 18], count: 2, scatter: 5}
