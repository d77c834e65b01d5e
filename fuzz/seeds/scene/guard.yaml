# yaml-language-server: $schema=skulk.schema.json
skulk: 1

level:
  grid: |  # '#' is wall and '.' is floor; a tile is 1 m
    ....................
    ....................
    ........#...........
    ........#...........
    ........#...........
    ........#...........
    ........#...........
    ........#...........

kinds:
  player: {team: players}

  guard:
    body: {speed: 2}
    sight: {range: 8, fov: 120, memory: 3}
    brain:
      machine:
        states:
          patrol:
            do: {patrol: {points: [[12, 6], [18, 6]]}}
            go: [{to: hunt, if: sees}]
          hunt:
            do: [{chase: {speed: 4, stop_at: 1}}, {emit: caught, if: distance < 1.5}, {wait: 1}]
            go: [{to: patrol, if: not knows}]

actors:
  - {name: guard, kind: guard, at: [18, 6], facing: 180}
  - name: player
    kind: player
    at: [3, 6]
    brain: [{wait: 2}, {move_to: [12, 2]}, idle]

tests:
  the guard catches a player who walks in:
    seconds: 20
    expect:
      - in_order: [{seen: player}, {state: hunt}, {emit: caught}]
        actor: guard

  the wall hides the player:
    change: {actors.player.brain: idle, actors.player.at: [7, 6]}
    expect:
      - never: {state: hunt}
