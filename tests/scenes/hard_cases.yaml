# Hard cases as a designer meets them: in whole brains, against a player who moves.
# tests/runtime/motion, tests/runtime/brain, tests/runtime/perception and tests/runtime/encounter have each of them in isolation.
skulk: 1
level: {size: [20, 20]}
kinds:
  player: {team: players}
  walker: {}
  sheep:
    sight: {range: 5, memory: 0}
    brain: {priority: [{if: sees, flee: {distance: 7}}, idle]}
  guard:
    sight: {range: 6, fov: 90, memory: 0}
    strikes: {jab: {range: 2, windup: 0.2, recover: 0.2}}
    brain:
      machine:
        states:
          watch: {do: idle, go: [{to: warn, if: sees}]}
          warn: {do: idle, go: [{to: watch, if: not sees}, {to: attack, if: distance < 2}]}
          attack: {do: {strike: jab}, go: [{to: warn, if: distance >= 2}]}

tests:
  one who circles goes round a pillar on its ring:
    level:
      grid: |
        ............
        ............
        ............
        ............
        ............
        ............
        ............
        ............
        .....##.....
        .....##.....
        ............
        ............
    actors:
      - {name: player, kind: player, at: [6, 5]}
      - {kind: walker, at: [10, 5], brain: {circle: {who: player, radius: 4}}}
    expect:
      - {eventually: x < 3, actor: walker}

  one herded into a corner slips past or is cornered, and never runs on the spot:
    seconds: 30
    seeds: 5
    level: {size: [9, 9]}
    actors:
      - {kind: sheep, at: [3, 3]}
      - {kind: player, at: [6, 6], brain: [{target: dolly}, {chase: {stop_at: 1, speed: 2.5}}]}
      - {name: dolly, kind: sheep, at: [2, 2]}
    expect:
      - {when: {start: flee}, eventually: {done: flee}, before: 8}
      - {when: {done: flee, result: success, if: took > 0.5}, always: moved > 0.3}
      - never: {done: flee, reason: stuck}

  one herded into a dead end gives up as cornered:
    level: {grid: "............"}
    actors:
      - {kind: sheep, at: [8.5, 0.5]}
      - {kind: player, at: [0.5, 0.5], brain: [{move_to: {to: [10, 0.5], speed: 2}}, idle]}
    expect:
      - eventually: {done: flee, result: failure, reason: cornered}
      - {when: {start: flee}, eventually: {done: flee}, before: 3}

  a chaser whose short way is plugged takes the long way or gives up:
    seconds: 15
    level:
      grid: |
        .....#.....
        ...........
        .....#.....
        .....#.....
        ...........
    actors:
      - {name: plug, kind: walker, at: [5.5, 1.5]}
      - {name: player, kind: player, at: [9, 1], brain: {patrol: [[9, 0.5], [9, 2.5]]}}
      - {name: hunter, kind: walker, at: [1.5, 1.5], brain: [{chase: {who: player, stop_at: 1}}, idle]}
    expect:
      - {eventually: {done: chase}, actor: hunter, before: 10}
      - {always: x == 5.5 and y == 1.5, actor: plug}

  one who stands at a corner is walked round:
    level:
      grid: |
        ..........
        ..........
        ..........
        ....##....
        ....##....
    actors:
      - {kind: player, at: [3.7, 2.6]}
      - {kind: player, at: [6.4, 2.6]}
      - {kind: walker, at: [3, 4.5], brain: [{move_to: [7, 4.5]}, idle]}
    expect:
      - {eventually: {done: move_to, result: success, near: [7, 4.5], radius: 0.2}, before: 6}

  thirty chase one player round a cliff edge, and all end their action:
    seconds: 60
    seeds: 2
    level:
      grid: |
        ..............
        ..............
        ..............
        ..............
        ..............
        ..............
        ~~~~~~~~~.....
        ..............
        ..............
        ..............
        ..............
    actors:
      - {name: player, kind: player, at: [7.5, 7.5]}
      - {kind: walker, at: [3, 3], count: 30, scatter: 3.3, brain: [{fallback: [{chase: player}, {wait: 0}]}, idle]}
    expect:
      - {eventually: {done: chase}, times: 1, each: walker}
      - never: x < 9 and y > 5.7 and y < 7.3
      - {always: speed == 0, after: 59}

  a player who shuffles on the edge of sight causes no flapping:
    actors:
      - {kind: guard, at: [4, 10]}
      - {name: player, kind: player, at: [12, 10]}
    script:
      - {time: 0.0, every: 0.4, teleport: [9.97, 10], actor: player}
      - {time: 0.2, every: 0.4, teleport: [10.03, 10], actor: player}
    expect:
      - {eventually: {state: warn}, times: 1}

  a player who shuffles on the edge of reach causes no flapping:
    actors:
      - {kind: guard, at: [4, 10]}
      - {name: player, kind: player, at: [12, 10]}
    script:
      - {time: 0.0, every: 0.4, teleport: [5.97, 10], actor: player}
      - {time: 0.2, every: 0.4, teleport: [6.03, 10], actor: player}
    expect:
      - {eventually: {state: attack}, times: 1}
      - never: {done: strike, reason: missed}

  no movement hangs at a speed of zero:
    kinds: {walker: {body: {speed: 0}}}
    actors:
      - {name: player, kind: player, at: [10, 10]}
      - {kind: walker, at: [2, 2], brain: {move_to: [9, 9]}}
      - {kind: walker, at: [4, 2], brain: {chase: player}}
      - {kind: walker, at: [6, 2], brain: {beeline: player}}
      - {kind: walker, at: [8, 2], brain: {ram: player}}
      - {kind: walker, at: [10, 2], brain: {flee: {from: player, distance: 9}}}
      - {kind: walker, at: [12, 2], brain: wander}
    expect:
      - {eventually: {done: any, result: failure}, each: walker}

  a body that the game would move is moved in a test, across a link too:
    level:
      grid: |
        ..#..~~...
        .....~~...
      links: [{from: [4.5, 1], to: [7.5, 1]}]
    kinds: {puppet: {body: {by: host}, brain: [{move_to: [9, 0.5]}, idle]}}
    actors: [{kind: puppet, at: [0.5, 0.5]}]
    expect: [{eventually: {done: move_to, result: success}, before: 5}]
