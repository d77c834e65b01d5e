# skulk playtest samples/manor
playtest:
  script: [{set: {demo: false}, actor: player}]  # the bots take over

# skulk test samples/manor
tests:
  S1 a guard sees wide near by, and only narrowly far off:
    seconds: 6
    actors:
      - {name: sentry, kind: guard, at: [16, 7.5], brain: idle}
      - {name: player, kind: thief, at: [22, 11.5], brain: idle}
    script:
      - {time: 3, teleport: [17, 10.5], actor: player}
    expect:
      - {always: awareness == 0, actor: sentry, before: 3}
      - {eventually: {seen: player}, actor: sentry, after: 3}

  S1 awareness rises faster in light, upright and near:
    seconds: 5
    actors:
      - {name: sentry, kind: guard, at: [9, 8], brain: idle}
      - {name: lit, kind: thief, at: [17, 8], brain: idle}
      - {name: crouched, kind: thief, at: [17, 9], brain: idle, vars: {crouching: true}}
      - {name: far, kind: thief, at: [22, 8], brain: idle}
      - {name: other, kind: guard, at: [33, 11], facing: 180, brain: idle}
      - {name: dark, kind: thief, at: [25, 11], brain: idle}
    expect:
      - in_order: [{seen: lit}, {seen: far, after: 0.3}, {seen: crouched, after: 0.3}]
        actor: sentry
      - {eventually: {seen: lit}, actor: sentry, before: 1.4}
      - {never: {seen: dark}, actor: other, before: 2.2}
      - {eventually: {seen: dark}, actor: other}

  S1 half aware, a guard turns and comes to look:
    actors:
      - {name: sentry, kind: guard, at: [2, 8], vars: {round: [[14, 8]]}}
      - {name: player, kind: thief, at: [13, 7.6], brain: idle}
    script:
      - {time: 2, teleport: [3, 18], actor: player}
    expect:
      - in_order: [{state: suspicious}, {done: face}, {done: move_to, if: "distance_to([13, 7.6]) < 1.7"}, {state: patrol}]
        actor: sentry
      - never: {state: hunt}

  S2 a body in view is examined once, and raises the alarm:
    seconds: 25
    actors:
      - {name: sentry, kind: guard, at: [3, 8], vars: {round: [[20, 8], [3, 8]]}}
      - {name: mate, kind: guard, at: [15, 10.5], brain: idle}
    script:
      - {damage: 10, actor: mate}
    expect:
      - in_order: [{noticed: mate}, {state: inspect}, {cue: murder, if: distance_to(thing.position) < 1.7}, {state: patrol}]
        actor: sentry
      - {eventually: {cue: murder}, times: 1}
      - {always: not knows, actor: sentry}
      - {eventually: alarm == 2, actor: sentry}

  S2 an open door is shut, and a shut one is passed by:
    seconds: 15
    actors:
      - {name: sentry, kind: guard, at: [27, 8], vars: {round: [[37, 8], [27, 8]]}}
      - {name: open, kind: door, at: [35, 6.5], vars: {ajar: true}}
      - {name: shut, kind: door, at: [35, 12.5]}
    expect:
      - {eventually: {state: inspect, if: thing == open}, actor: sentry}
      - {eventually: {state: inspect}, times: 1}
      - {always: not ajar, actor: door, after: 8}

  S2 a guard goes to a thrown stone, and not to the thief:
    actors:
      - {name: sentry, kind: guard, at: [20, 11], vars: {round: [[36, 11]]}}
      - {name: player, kind: thief, at: [8, 8]}
    script:
      - {time: 0.5, signal: action, actor: player}
    change: {kinds.guard.sight.gain: 0}
    expect:
      - {in_order: [{state: suspicious}, {done: move_to, if: "distance_to([15, 8]) < 1.7"}], actor: sentry}
      - {always: not knows, actor: sentry}

  S3 one alarm hurries every patrol, and fades:
    seconds: 50
    actors:
      - {kind: guard, at: [3, 8], vars: {round: [[37, 8], [3, 8]]}}
      - {kind: guard, at: [3, 11], vars: {round: [[37, 11], [3, 11]]}}
      - {kind: bell, at: [20, 7.3]}
    script:
      - {time: 3, set_global: {alarm: 3}}
    expect:
      - {always: speed < 1.6, actor: guard, before: 3}
      - {always: speed > 2.6, actor: guard, after: 4, before: 8}
      - {always: alarm > 1.9 and alarm < 2.1, actor: guard, after: 17.5, before: 18.5}
      - {always: alarm == 0 and speed < 1.6, actor: guard, after: 49}

  S4 guards who have lost the thief take different rooms, and find it:
    seconds: 45
    seeds: 5
    actors:
      - {name: one, kind: guard, at: [14, 8], vars: {round: [[18, 8]]}}
      - {name: two, kind: guard, at: [14, 10.5], vars: {round: [[18, 10.5]]}}
      - {name: player, kind: thief, at: [21, 8], brain: idle}
    script:
      - {time: 1.2, teleport: [28.3, 1.6], actor: player}
    expect:
      - {eventually: {state: sweep}, each: guard, before: 3}
      - {eventually: "distance_between(one, two) > 8 and not clear_line(one, two)", actor: one}
      - {eventually: {seen: player}, after: 3}

  S4 with the thief out of reach, the sweep ends:
    seconds: 80
    actors:
      - {kind: guard, at: [14, 8], vars: {round: [[18, 8]]}}
      - {kind: guard, at: [14, 10.5], vars: {round: [[18, 10.5]]}}
      - {name: player, kind: thief, at: [21, 8], brain: idle}
    script:
      - {time: 1.2, despawn: player}
    expect:
      - {in_order: [{state: sweep}, {done: sweep, result: failure, reason: lost}, {state: patrol}], each: guard}

  S5 a guard pauses and looks about at each waypoint:
    seconds: 14
    actors:
      - {kind: guard, at: [13, 8], vars: {round: [[16, 8], [16, 11]]}}
    expect:
      - in_order:
          - {done: face, if: "distance_to([16, 8]) < 0.3 and abs(facing - 70) < 3"}
          - {done: face, if: "distance_to([16, 8]) < 0.3 and abs(facing - 290) < 3"}
          - {done: face, if: "distance_to([16, 11]) < 0.3"}
        actor: guard

  S5 after a noise it goes on with its round from where it left it:
    seconds: 25
    actors:
      - {kind: guard, at: [13, 8], vars: {round: [[14, 8], [26, 8], [26, 11]]}}
    script:
      - {time: 6, noise: [17, 11]}
    expect:
      - in_order: [{state: suspicious}, {state: patrol}, {done: face, if: "distance_to([26, 8]) < 0.3"}]
        actor: guard
      - {never: x < 15, actor: guard, after: 6}
