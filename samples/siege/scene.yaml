# Hold a town square against a horde that grows with each round, up to two thousand.
# The shotgun fires by itself, and the action key builds a barricade.
# Shows: a director with no body, `spawn` out of sight, a crowd that waits its turn, and obstacles that can be broken.
skulk: 1
include: [tests.yaml]
level: {file: town.map}
marks:
  square: [48, 36]

globals:
  horde: 40  # how many the director sends at a peak
  pressure: 0  # how hard the player is pressed, from 0 to 1

teams:
  props: {hostile: []}

kinds:
  barricade:
    team: props
    obstacle: [0.5, 3]
    health: 30

  zombie:
    body: {radius: 0.35, speed: 2.2}
    health: 10
    pool: 2000
    passes: {barricade: 25}  # breaking one is worth a walk of 25 m
    strikes:
      bite: {damage: 1, range: 1.2, windup: 0.4, recover: 0.8}
    brain:
      priority:
        - {while: obstacle != nobody, strike: {name: bite, at: obstacle}}
        - {while: player.alive, do: [{target: player}, {chase: {stop_at: 1}}, {strike: bite}]}
        - idle

  runner:
    extends: zombie
    body: {speed: 4}
    health: 5

  director:
    body: none
    vars: {spot: {type: point}}
    brain:
      rules:
        # Pressure rises with the zombies at the player's throat, and fades without them.
        - then: {set: {pressure: "clamp(pressure + dt * (count(allies, 999, distance_between(it, player) < 3) - 1) / 12, 0, 1)"}}
        - if: player.alive
          then:
            machine:
              states:
                build_up:
                  do: {use: send_some, with: {up_to: horde / 2, runners: 1}}
                  go: [{to: peak, if: pressure > 0.3 or time_in_state > 20}]
                peak:
                  enter: {cue: horn}
                  do: {use: send_some, with: {up_to: horde, runners: 4}}
                  go: [{to: rest, if: pressure == 1 or time_in_state > 15}]
                rest:
                  do: idle
                  exit: {set: {horde: "min(2 * horde, 2000)"}}
                  go: [{to: build_up, if: pressure < 0.2 and time_in_state > 8}]

  survivor:
    team: players
    body: {speed: 4.5}
    sight: {range: 14, memory: 0}
    health: 300
    strikes:
      shotgun: {damage: 5, range: 14, recover: 0.6, push: 0.6, projectile: {speed: 50, count: 7, spread: 24}}
    brain:
      rules:
        - {if: got(action), then: {cooldown: 1, spawn: {kind: barricade, at: "position + rotate([1.5, 0], facing)"}}}
        - {if: sees, then: {strike: shotgun}}

brains:
  # A few at a time, from the nearest places that the player cannot see.
  send_some:
    params: {up_to: 0, runners: 0}
    do:
      - wait: 0.5
      - if: count(allies, 999) < up_to
        do:
          - find:
              into: spot
              around: player
              within: 45
              hidden_from: player
              where: distance_between(it, player) > 16
          - spawn: {kind: {zombie: 10 - runners, runner: runners}, at: spot, count: "min(horde / 16, up_to - count(allies, 999))"}

actors:
  - {name: player, kind: survivor, at: square}
  - {name: director, kind: director}
