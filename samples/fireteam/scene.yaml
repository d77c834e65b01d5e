# Hold a depot against a squad of soldiers, and a raider who fights with whatever he can find.
# Shows: projectiles, cover, roles by `token`, a hidden way, squads, formations and `plan`.
skulk: 1
include: [tests.yaml]
level: {file: depot.obj}
marks:
  yard: [36, 0, 20]
  ammo_box: [20, 0, 29]
  tool_rack: [34, 0, 3]

squads:
  alpha: {vars: {sergeant: {type: actor, value: sarge}}}

kinds:
  soldier:
    body: {speed: 4}
    sight: {range: 24, memory: 20}
    health: 30
    strikes:
      rifle: {damage: 2, range: 40, windup: 0.2, recover: 0.2, projectile: {speed: 35, lead: 1, spread: 3}}
    vars: {rounds: 6, has_rallied: false, cover: {type: point}, spot: {type: point}}
    brain:
      priority:
        - {name: dodge, if: threatened, cooldown: 2, flee: {from: danger, distance: 5, speed: 5}}
        - machine:
            resume: true
            go: [{to: broken, if: not squad.sergeant.alive and not has_rallied}]
            states:
              march:
                do: {use: march}
                go: [{to: fight, if: knows}]
              fight:
                enter: {send: {signal: contact, to: squad, share: target}}
                do:
                  fallback:
                    - {use: flank, if: rounds > 2, token: flanker, at_most: 1, timeout: 13, cooldown: 6}
                    - {use: suppress}
                    - {use: shoot, if: sees and rounds > 0}  # with no cover in reach
                    - {use: reload, if: rounds == 0}
                    - {roam: 3}
                go: [{to: march, if: not knows}]
              broken:
                enter: {cue: panic}
                do: [{fallback: [{flee: {from: last_known, distance: 25}}, {roam: 10}]}, {wait: 3}, {set: {has_rallied: true}}]
                next: march

  raider:
    body: {speed: 4}
    sight: {range: 24, memory: 20, track: true}
    health: 40
    strikes:
      pistol: {damage: 4, range: 20, windup: 0.4, recover: 0.4, projectile: {speed: 30}}
      club: {damage: 10, range: 1.8, windup: 0.4, recover: 0.5, push: 1.5}
    vars: {rounds: 0, has_club: false, has_attacked: false}
    brain:
      priority:
        - while: knows
          do:
            - set: {has_attacked: false}
            - plan:
                goal: has_attacked
                steps:
                  - {name: fetch rounds, do: {move_to: ammo_box}, gives: {rounds: 4}, cost: path_distance_to(ammo_box)}
                  - {name: fetch a club, do: {move_to: tool_rack}, gives: {has_club: true}, cost: path_distance_to(tool_rack)}
                  - name: shoot
                    if: rounds > 0
                    do: [{chase: {stop_at: 10}}, {strike: pistol}]
                    gives: {has_attacked: true, rounds: rounds - 1}
                  - name: club
                    if: has_club
                    do: [{chase: {stop_at: 1.4}}, {strike: club}]
                    gives: {has_attacked: true}
                    cost: 5
        - [{roam: {around: yard, radius: 14, speed: 2}}, {wait: 1}]

  defender:
    team: players
    body: {speed: 4.5}
    sight: {range: 26, memory: 3}
    health: 200
    strikes:
      carbine: {damage: 10, range: 40, recover: 0.3, projectile: {speed: 60, lead: 1, spread: 4}}
      grenade: {damage: 30, range: 22, windup: 0.3, push: 2, projectile: {speed: 9, gravity: 10, blast: 3.5}}
    vars: {demo: false}
    brain:
      priority:
        # The action key shoots at an enemy in sight, or else lobs a grenade to where the last one was.
        - {if: got(action), fallback: [{if: sees, strike: carbine}, {strike: {name: grenade, at: last_known}, cooldown: 4}]}
        # Plays the defender until a person takes over.
        - {while: demo, do: [{wait: [1, 3]}, {send: {signal: action, to: self}}]}
        - idle

brains:
  march:
    do:
      priority:
        - {while: leader == self, do: [{move_to: {to: yard, stop_at: 2, speed: 2}}, {roam: {radius: 16, speed: 2}}]}
        - {follow: {formation: wedge, spacing: 2.5}}

  shoot:
    do: [{strike: rifle}, {add: {rounds: -1}}]

  reload:
    do: [{cue: reload}, {wait: 1.2}, {set: {rounds: 6}}]

  # Hide close behind something, reload there, and peek out to fire.
  suppress:
    do:
      - find:
          into: cover
          within: 12
          hidden_from: target
          where: wall_distance(it) < 1.2 and distance_between(it, target) > 6
          claim: true
      - move_to: {to: cover, stop_at: 0.2}
      - cue: crouch
      - {fallback: [{use: reload, if: rounds < 3}, {wait: [0.5, 1]}]}
      - find: {into: spot, within: 4, visible_from: target}
      - move_to: {to: spot, look: target}
      - {use: shoot, repeat: 3}

  # Get to the target's side, by a way that it cannot see.
  flank:
    do:
      - find:
          into: spot
          around: target
          within: 18
          visible_from: target
          where: distance_between(it, target) > 8
          score: distance_to(it) - 3 * wall_distance(it)
      - cue: flanking
      - move_to: {to: spot, hidden_from: target}
      - {use: shoot, repeat: rounds}

actors:
  - {name: player, kind: defender, at: [45, 0, 19], facing: 180, vars: {demo: true}}
  - {name: sarge, kind: soldier, at: [7, 0, 18], squad: alpha}
  - {kind: soldier, at: [4, 0, 18], count: 4, scatter: 3, squad: alpha}
  - {name: raider, kind: raider, at: [20, 0, 3]}
