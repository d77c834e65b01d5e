# Fight through a crypt to the ogre king, with a knight at your side.
# Shows: stats as expressions, a threat table, healing, summoning, a charge, a cleave, and blows that throw, stun and slow.
skulk: 1
include: [tests.yaml]
level:
  grid: |
    ############################################
    #.......#..............#...................#
    #.......#..............#...................#
    #.......#....##........#....##........##...#
    #......................#...................#
    #......................#...................#
    #......................#...................#
    #.......#..................................#
    #.......#..................................#
    #.......#..................................#
    #########..............#...................#
    #########..............#...................#
    #########....##........#....##........##...#
    #########..............#...................#
    #########..............#...................#
    ############################################
marks:
  crypt: [16, 7.5]
  throne: [37, 7.5]

globals:
  difficulty: 1  # the game may change it at any time

kinds:
  monster:
    vars: {level: 1}
    health: 20 * level * difficulty
    sight: {range: 9 + level, memory: 6, track: true}
    strikes:
      claw: {damage: 2 * level * difficulty, range: 1.5, windup: 0.4, recover: 0.6}
    brain: {priority: [{while: knows, use: melee}, idle]}

  imp:
    extends: monster
    body: {radius: 0.3, speed: 4}
    health: 8 * level * difficulty
    pool: 6

  summoner:
    extends: monster
    strikes:
      frost: {damage: level * difficulty, range: 12, windup: 0.6, recover: 1, signal: slow, projectile: {speed: 9, radius: 0.3}}
    brain:
      priority:
        - if: knows and count(imp, 99) < 3
          do: [{cue: chant}, {wait: 1}, {spawn: {kind: imp, scatter: 2, vars: {level: level}}}]
        - {if: sees, fallback: [{strike: frost}, {roam: 3}]}  # it steps aside if an imp is in the way
        - {wait: 0.5}

  healer:
    extends: monster
    vars: {patient: {type: actor}}
    brain:
      - pick: {into: patient, among: allies, within: 12, where: it.health < it.max_health, lowest: it.health / it.max_health}
      - {move_to: {to: patient, stop_at: 4}, timeout: 5}
      - wait: 1
      - heal: {who: patient, amount: 5 * level}

  king:
    extends: monster
    body: {radius: 0.7, speed: 3}
    health: 60 * level * difficulty
    vars: {level: 3, threat: {type: per_actor}, leash: 12}
    targeting: {highest: "threat[it]"}
    strikes:
      cleave: {damage: 3 * level * difficulty, range: 3, arc: 150, hits: all, push: 2, windup: 0.8, recover: 0.8}
      gore: {damage: 4 * level * difficulty, push: 1, signal: stun}
    brain:
      machine:
        states:
          waiting: {do: idle, go: [{to: fighting, if: knows and distance_to(target) < leash}]}
          fighting:
            do:
              rules:
                - {if: got(hurt), then: {add: {"threat[sender]": signal.amount}}}
                - {if: got(taunt), then: {set: {"threat[sender]": "1.5 * threat[target] + 10"}}}
                - then:
                    fallback:
                      - if: sees and distance > 5
                        cooldown: 6
                        do: [face, {cue: roar}, {wait: 0.7}, {dash: {to: "position + rotate([9, 0], facing)", speed: 12, strike: gore}}]
                      - [{chase: {stop_at: 2.2}}, {strike: cleave}]
            go: [{to: going_home, if: distance_to(home) > leash or not knows}]
          going_home:
            do: [{move_to: {to: home, stop_at: 1.5, speed: 6}}, heal]
            next: waiting

  hero:
    team: players
    body: {speed: 0 if time < stunned_until else 2 if time < slowed_until else 4.5}
    sight: 10
    health: 150
    vars: {stunned_until: 0, slowed_until: 0, demo: false}
    strikes:
      sword: {damage: 10, range: 2.2, arc: 140, hits: all, push: 0.5, windup: 0.1, recover: 0.4}
    brain:
      use: hero
      with:
        acts:
          priority:
            - {if: got(action), strike: sword}  # the action key
            - {while: demo and sees, use: melee, with: {blow: sword}}
            - {while: demo, do: [{patrol: [crypt, throne]}, {wait: 2}]}
            - idle

  knight:
    extends: hero
    brain:
      use: hero
      with:
        acts:
          priority:
            - {if: sees, cooldown: 8, do: [{cue: shout}, {send: {signal: taunt, to: seen}}]}
            - {while: sees, use: melee, with: {blow: sword}}
            - follow: {who: player, formation: column}
            - idle

brains:
  melee:
    params: {blow: claw}
    do: [{chase: {stop_at: 1.3}}, {strike: blow}]

  # Does `acts`, unless it is stunned.
  hero:
    params: {acts: idle}
    do:
      rules:
        - {if: got(stun), then: {set: {stunned_until: time + 1.5}}}
        - {if: got(slow), then: {set: {slowed_until: time + 2}}}
        - {if: time >= stunned_until, then: acts}

actors:
  - {name: player, kind: hero, at: [4, 5], vars: {demo: true}}
  - {name: knight, kind: knight, at: [2, 5]}
  - {kind: monster, at: [16, 9], count: 2, scatter: 2}
  - {name: summoner, kind: summoner, at: [20, 5], vars: {level: 2}}
  - {name: healer, kind: healer, at: [20, 12], vars: {level: 2}}
  - {name: king, kind: king, at: throne, facing: 180}
