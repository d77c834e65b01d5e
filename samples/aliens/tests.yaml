# skulk playtest samples/aliens
playtest:
  script: [{set: {demo: false}, actor: player}]  # the bots take over

# skulk test samples/aliens
tests:
  F1 states have entry, running and exit parts:
    seconds: 14
    actors: [{kind: alien, at: field}]
    expect:
      - in_order: [{state: stand}, {state: walk}, {cue: walk_on}, {start: roam}, {done: roam}, {cue: walk_off}, {state: stand}]

  F1 entering the current state does nothing:
    seconds: 1
    actors:
      - {kind: alien, at: field}
      - {name: player, kind: farmer, at: [23, 0, 14]}
    change: {kinds.alien.sight.fov: 360, kinds.alien.vars.run_speed: 1}
    expect:
      - {always: sees and frights == 1, actor: alien, after: 0.3}
      - {eventually: {state: flee}, times: 1}

  F2 aliens rest 5 s, then walk at 3.5 m/s to a point within 10 m:
    seconds: 40
    seeds: 3
    actors: [{kind: alien, at: field}]
    expect:
      - {when: {done: wait}, always: abs(took - 5) < 0.05}
      - {when: {done: roam}, always: moved <= 10.2}
      - never: {done: roam, result: failure}
      - eventually: abs(speed - 3.5) < 0.05
      - always: speed < 3.55

  F2 an alien with nowhere to go does not spin:
    seconds: 12
    actors: [{kind: alien, at: field}]
    change: {kinds.alien.brain.machine.states.walk.do.roam: {radius: 1, around: [19, 0, 5]}}  # inside the silo
    expect:
      - {eventually: {done: roam, result: failure, reason: unreachable}, times: 2}
      - always: not moving and facing == 0

  F3 aliens see within 5 m and 90 degrees to either side:
    seconds: 4
    actors:
      - {kind: alien, at: field}
      - {name: player, kind: farmer, at: [26.6, 0, 14]}       # ahead, but too far
    script:
      - {time: 1, teleport: [20, 0, 17], actor: player}       # near, but behind the shoulder
      - {time: 2, teleport: [21.3, 0, 18.8], actor: player}   # just within both
    expect:
      - {never: {seen: player}, before: 2}
      - {eventually: {seen: player}, before: 2.2}

  F3 aliens do not see through the barn wall:
    seconds: 4
    actors:
      - {kind: alien, at: [6, 0, 8.5], facing: 90}
      - {name: player, kind: farmer, at: [6, 0, 11.5]}
    expect:
      - never: {seen: player}

  F4 an alien that sees the farmer runs 10 m away, and again if he follows:
    seconds: 7
    seeds: 3
    actors:
      - {kind: alien, at: [20, 0, 14], facing: 180}
      - {name: player, kind: farmer, at: [16, 0, 14]}
    script:
      - {time: 1, teleport: [29.5, 0, 14], actor: player}  # ahead of it
    expect:
      - in_order: [{seen: player}, {state: flee, before: 0.1}, {if: speed > 5.9}, {done: flee}, {start: flee, before: 0.2}]
        actor: alien
      - {eventually: {done: flee, result: success, if: distance_to(player) >= 9.8}, actor: alien}

  F5 a photographed alien turns, is spooked, waits 1 s, runs and vanishes, only once:
    seconds: 7
    actors:
      - {kind: alien, at: field}
      - {name: player, kind: farmer, at: [15, 0, 14]}
    script:
      - {time: 0.5, every: 0.5, signal: action, actor: player}
    expect:
      - in_order:
          - {cue: spooked, if: abs(facing - 180) < 5}
          - {start: flee, after: 0.95, before: 1.1}
          - {done: flee, result: success}
          - {despawned: alien, before: 0.1}
        actor: alien
      - {eventually: photos >= 3, actor: player}
      - {eventually: {cue: spooked}, times: 1}

  F6 the game can animate from cues and the speed really travelled:
    seconds: 4
    actors: [{kind: alien, at: field}]
    kinds:
      alien: {body: {acceleration: 2}}
    change: {kinds.alien.brain.machine.start: walk, kinds.alien.brain.machine.states.walk.do: {move_to: [23, 0, 14]}}
    expect:
      - in_order: [{cue: walk_on}, {if: moving}, {cue: walk_off}, {if: not moving and speed == 0}]
      - always: speed < 2.1  # it wishes for 3.5 m/s, but has no room to reach that

  F7 the view arc is red while the farmer is inside it, and yellow while not:
    seconds: 3
    actors:
      - {kind: alien, at: field, brain: idle}
      - {name: player, kind: farmer, at: [24, 0, 14]}
    script:
      - {time: 1, teleport: [18, 0, 14], actor: player}
    expect:
      - {always: "drawn(sight, red) > 0 and drawn(sight, yellow) == 0", actor: alien, after: 0.2, before: 0.95}
      - {always: "drawn(sight, red) == 0 and drawn(sight, yellow) > 0", actor: alien, after: 1.2}

  F8 the action key photographs the aliens in view, and sells at the stall:
    seconds: 4
    actors:
      - {name: player, kind: farmer, at: [15, 0, 14]}
      - {name: left, kind: alien, at: [21, 0, 13]}
      - {name: right, kind: alien, at: [21, 0, 15]}
      - {name: aside, kind: alien, at: [15, 0, 20]}
    script:
      - {time: 0.5, signal: action, actor: player}
      - {time: 2, teleport: stall, actor: player}
      - {time: 3, signal: action, actor: player}
    expect:
      - {eventually: {state: caught}, actor: left}
      - {eventually: {state: caught}, actor: right}
      - {never: {state: caught}, actor: aside}
      - in_order: [{if: photos == 1 and money == 0}, {emit: sold, if: photos == 0 and money == 25}]
        actor: player

  the demo earns money:
    seconds: 60
    seeds: 3
    expect:
      - {eventually: money >= 75, actor: player}
