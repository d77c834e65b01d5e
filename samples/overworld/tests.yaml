# skulk playtest samples/overworld
playtest:
  script: [{set: {demo: false}, actor: player}]  # the bots take over
  accept:
    - {finding: stuck, in: beeline, reason: "A monster goes straight at the hero, who may escape behind a tree."}

# skulk test samples/overworld
tests:
  R1 a slime wanders along four directions, never the same one twice running:
    seconds: 90
    seeds: 3
    actors: [{kind: slime, at: meadow}]
    expect:
      - {when: {done: wander}, always: direction4 != previous(direction4)}
      - {when: {done: wander}, always: abs(x - previous(x)) < 0.01 or abs(y - previous(y)) < 0.01}

  R1 a leg is between the minimum and the maximum:
    seconds: 90
    level: {size: [100, 100]}
    actors: [{kind: slime, at: [50, 50]}]
    expect:
      - {when: {done: wander}, always: moved > 0.9 and moved < 3.1}
      - eventually: {done: wander, if: moved < 1.7}
      - eventually: {done: wander, if: moved > 2.3}

  R2 after a leg or a bump it stops, shows its idle sprite, waits 2 s and moves again:
    seconds: 60
    seeds: 3
    actors: [{kind: slime, at: cave}]
    expect:
      - when: {done: wander}
        in_order:
          - {cue: idle_sprite, before: 0.05}
          - {start: wander, after: 1.99, before: 2.1}
          - {if: moving or state == 'rest', before: 0.3}
      - {when: {cue: idle_sprite}, always: speed == 0, after: 0.05, before: 1.9}
      - eventually: {done: wander, result: success, reason: bumped}

  R3 wedged in a corner, it chooses a way that is free:
    seconds: 3
    seeds: 12
    actors: [{kind: slime, at: [26.4, 1.4]}]  # the cave's north-west corner
    expect:
      - {when: {done: wander}, always: moved > 0.9 and direction4 <= 1}

  R4 a slime heads straight for a player in its circle, and starts one battle:
    seconds: 5
    actors:
      - {name: slime, kind: slime, at: [24, 12]}
      - {name: player, kind: hero, at: start}
    change: {kinds.slime.brain.machine.start: rest}
    script:
      - {time: 1, teleport: [27, 12], actor: player}
    expect:
      - {never: {state: pursue}, before: 1}
      - {always: y == 12, actor: slime}
      - {eventually: {emit: battle, other: player, if: distance < 1.2}, actor: slime}
      - {eventually: {emit: battle}, times: 1}

  R5 the direction for sprites does not flicker on a diagonal:
    seconds: 3
    level: {size: [20, 20]}
    actors:
      - {kind: wolf, at: [2, 2]}
      - {name: player, kind: hero, at: [5, 5], brain: {patrol: [[7.2, 6.8], [8.8, 9.2], [11.2, 10.8], [15, 15]]}}
    expect:
      - {always: moving and direction4 <= 1 and direction4 == previous(direction4), actor: wolf, after: 0.4}

  the action key scares a slime away:
    seconds: 4
    actors:
      - {kind: slime, at: [22, 12]}
      - {name: player, kind: hero, at: [25, 12]}
    script:
      - {time: 0.3, signal: action, actor: player}
    expect:
      - in_order: [{state: pursue}, {state: scared}, {done: flee, result: success}]
      - never: {emit: battle}

  the demo tours the map and meets monsters:
    seconds: 60
    seeds: 3
    expect:
      - {eventually: {done: patrol, result: success}, actor: player}
      - eventually: {emit: battle}
