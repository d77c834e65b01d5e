# Steal the jewel from the study and get out by the garden gate, past three guards on their rounds.
# Shows: view cones, awareness, noticing, a shared alarm, `pick`, `sweep` and pausing patrols.
skulk: 1
include: [tests.yaml]
level:
  grid: |  # `#` is a wall. `~` is a table or a flower bed: it stops feet, but not eyes.
    ########################################
    #........#.........#.........#.........#
    #........#.........#...~~~...#.........#
    #..~~....#.........#...~~~...#.....~~..#
    #........#.........#.........#.........#
    #........#.........#.........#.........#
    ####..########..########..########..####
    #......................................#
    #......................................#
    #.........##................##.........#
    #......................................#
    #......................................#
    #####..############..############..#####
    #..........#................#..........#
    #..........#................#..........#
    #...##.....#.....~~~~~~.....#.....##...#
    #...##...........~~~~~~...........##...#
    #......................................#
    #..........#................#..........#
    #..........#................#..........#
    ########################################
  areas:
    lamplight: {box: [[[16, 7], [24, 12]], [[30, 1], [39, 6]]]}
marks:
  jewel: [37.5, 2]
  gate: [2, 18.5]

teams:
  guards: {hostile: [players]}
  players: {hostile: [guards]}
  props: {hostile: []}

globals:
  alarm: 0  # from 0 to 3
  examined: {type: per_actor}  # bodies that some guard has already seen to

kinds:
  guard:
    team: guards
    body: {speed: 4, turn_rate: 300}
    health: {max: 10, linger: 600}
    hearing: 14
    sight:
      cones: [{range: 4, fov: 160, gain: 2}, {range: 14, fov: 50}]
      notice: 1.2
      fade: 4
      gain: >-
        (1 if in_area(lamplight, it) else 0.5) * (0.4 if it.crouching else 1) * clamp(8 / distance_to(it), 0.6, 2)
      notices: [dead, door]
      memory: 8
    strikes:
      club: {damage: 25, range: 1.6, windup: 0.4, recover: 0.6}
    vars:
      round: {type: points}
      thing: {type: actor}
    brain:
      machine:
        go:
          - {to: hunt, if: sees}
          - {to: sweep, if: "got(thief) and state != 'hunt'"}
        states:
          patrol:
            do: {patrol: {points: round, speed: 1.5 + alarm / 2, at_each: {use: look_about}}}
            go:
              - {to: suspicious, if: awareness > 0.5 or hears}
              - {to: inspect, if: "any(noticed, 14, it.ajar or not it.alive and examined[it] == 0)"}
          suspicious:
            enter: {cue: huh}
            do:
              - face: last_known
              - wait: 0.5
              - {move_to: {to: last_known, stop_at: 1.5, speed: 2.5}}
              - use: look_about
            next: patrol
            on_fail: patrol
          inspect:
            enter: {pick: {into: thing, among: noticed, where: "it.ajar or not it.alive and examined[it] == 0"}}
            do:
              - move_to: {to: thing.position, stop_at: 1.5, speed: 3}
              - wait: 1
              - fallback:
                  - {if: thing.ajar, do: [{send: {signal: shut, to: thing}}, {add: {alarm: 0.5}}, {wait: 0.3}]}
                  - {if: not thing.alive, do: [{set: {"examined[thing]": 1}}, {cue: murder}, {add: {alarm: 2}}]}
              - use: look_about
            go: [{to: suspicious, if: awareness > 0.5 or hears}]
            next: patrol
            on_fail: patrol
          hunt:
            enter: [{cue: halt}, {set: {alarm: 3}}, {send: {signal: thief, within: 25, share: target}}]
            do: [{chase: {stop_at: 1.2}}, {strike: club}]
            go: [{to: sweep, if: not sees and time_in_state > 1}]
            on_fail: sweep
          sweep:
            do: {sweep: {within: 18, speed: 3}}
            next: patrol
            on_fail: patrol

  # It swings open as the thief goes by, and stays so until a guard shuts it.
  door:
    team: props
    body: {radius: 0.2, ghost: true}
    vars: {ajar: false}
    brain:
      rules:
        - {if: "any(players, 1.2)", then: {set: {ajar: true}}}
        - {if: got(shut), then: {set: {ajar: false}}}

  # It keeps the alarm at 3 or less, and lets it fade by 1 in 15 s.
  bell:
    team: props
    body: {radius: 0.2, ghost: true}
    brain: {rules: [{if: alarm > 0, then: {add: {alarm: "clamp(alarm - dt / 15, 0, 3) - alarm"}}}]}

  thief:
    team: players
    body: {speed: 4.5}
    health: 100
    strikes:
      cosh: {damage: 10, range: 1.6, windup: 0.1, recover: 0.3}
    vars: {crouching: false, has_jewel: false, demo: false, victim: {type: actor}}
    brain:
      machine:
        states:
          sneaking:
            do:
              rules:
                # The action key knocks out a guard who has not seen the thief, or else throws a stone.
                - if: got(action)
                  then:
                    fallback:
                      - - pick: {into: victim, among: guard, within: 1.6, where: "it.state != 'hunt'"}
                        - target: victim
                        - strike: cosh
                        - forget
                      - {do: [{cue: throw}, {noise: {range: 9, at: "position + rotate([7, 0], facing)"}}], cooldown: 2}
                - {if: crouching != (speed < 1), then: {set: {crouching: speed < 1}}}
                - {if: not has_jewel and distance_to(jewel) < 1, then: [{set: {has_jewel: true}}, {cue: glitter}]}
                - {if: demo, then: {use: demo}}
            go: [{to: escaped, if: has_jewel and distance_to(gate) < 1.5}]
          escaped: {enter: {emit: escaped}, do: despawn}

brains:
  # A guard takes less time over it as the alarm rises.
  look_about:
    do:
      - face: facing + 70
      - wait: 0.8 - alarm / 5
      - face: facing - 140
      - wait: 0.8 - alarm / 5

  # Plays the thief until a person takes over.
  demo:
    do: {move_to: gate if has_jewel else jewel}

actors:
  - {name: player, kind: thief, at: gate, facing: 270, vars: {demo: true}}
  - {name: hall, kind: guard, at: [14, 8], vars: {round: [[35, 8], [35, 11], [6, 11], [6, 8]]}}
  - {name: rooms, kind: guard, at: [25, 5], vars: {round: [[33, 4.5], [27, 4.5], [15, 3]]}}
  - {name: garden, kind: guard, at: [25, 18], vars: {round: [[37, 18], [20, 13.5], [13, 18.5]]}}
  - {name: study_door, kind: door, at: [35, 6.5]}
  - {name: garden_door, kind: door, at: [6, 12.5]}
  - {name: bell, kind: bell, at: [20, 7.3]}
