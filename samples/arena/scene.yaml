# Fight the waves of melee fighters that come out of two nests.
# Shows: rule lists, reusable brains, strikes, taking turns, spawners and pools.
skulk: 1
include: [tests.yaml]
level: {file: arena.obj}
marks:
  middle: [20, 0, 20]
  west: [13, 0, 14]
  east: [28, 0, 25]

kinds:
  fighter:
    body: {speed: 4}
    sight: {range: 10, memory: 4}
    health: {max: 30, linger: 1}
    pool: 6
    # Percentages, seconds, and the place that it guards.
    vars: {basic: 60, double: 25, heavy: 15, pause_min: 0.5, pause_max: 1, nest: {type: point, value: west}}
    strikes:
      left: {damage: 5, range: 2, windup: 0.3, recover: 0.2}
      right: {damage: 5, range: 2, windup: 0.3, recover: 0.2}
      quick_left: {damage: 4, range: 2, windup: 0.2}
      quick_right: {damage: 4, range: 2, windup: 0.2, recover: 0.3}
      heavy: {damage: 15, range: 2, windup: 0.8, recover: 0.5}
    brain: {use: melee}

  brute:
    extends: fighter
    body: {radius: 0.6, speed: 3}
    health: 60
    pool: 3
    vars: {basic: 40, double: 0, heavy: 60}
    brain: {use: melee, with: {ring: 6}}

  hero:
    team: players
    body: {speed: 5}
    sight: {range: 7, memory: 0}
    health: 500
    strikes:
      sword: {damage: 10, range: 2.5, windup: 0.15, recover: 0.35}
    vars: {demo: false}
    brain:
      priority:
        - {if: got(action), do: [{cue: swing}, {strike: sword}]}  # the action key
        - {use: demo, while: demo}
        - idle

brains:
  melee:
    params: {ring: 4, turn: 2.5}  # metres from the player, and seconds beside them
    do:
      machine:
        go: [{to: alerted, if: sees}]
        states:
          idle:
            do: [{roam: {around: nest, radius: patrol_radius, speed: 1.5}}, {wait: [1, 3]}]
          alerted:
            do:
              rules:
                # Two at a time follow the player in, and the others circle.
                - if: knows
                  then:
                    do: [{chase: {stop_at: 1.4}, timeout: 5}, {wait: turn, while: distance < 2}]
                    at_most: 2
                    cooldown: [2, 4]
                  else: {circle: {radius: ring, look: target}}
                # Whoever is in reach attacks.
                - if: distance < 2
                  then: {use: attack, cooldown: [pause_min, pause_max]}
            go: [{to: searching, if: not knows}]
          searching:
            do: [{move_to: {to: last_known, stop_at: 1}}, {search: {count: 2, radius: 4}}]
            next: idle

  attack:
    do:
      random:
        - {weight: basic, alternate: [{strike: left}, {strike: right}]}
        - {weight: double, do: [{strike: quick_left}, {strike: quick_right}]}
        - {weight: heavy, strike: heavy}

  # Plays the hero until a person takes over.
  demo:
    do:
      priority:
        - {while: distance < 2.2, cooldown: 0.8, send: {signal: action, to: self}}
        - {while: sees, face: target}
        - {patrol: {points: [west, east], speed: 3}}

actors:
  - {name: player, kind: hero, at: [20, 0, 30], facing: 270, vars: {demo: true}}

spawners:
  - name: west_nest
    kind: fighter
    at: west
    vars: {nest: west}
    initial: 2
    patrol_radius: 4
    trigger_radius: 10
    waves: [3, 5]
    interval: 1
    while: all(state == 'alerted')  # which also holds once they are all dead
  - name: east_nest
    kind: brute
    at: east
    vars: {nest: east}
    initial: 1
    patrol_radius: 3
    trigger_radius: 10
    waves: [1, 2]
    interval: 2
    while: all(state == 'alerted')
