# The guards of the game. There is no `level`: the game has the map, and gives it to skulk as tiles.
skulk: 1
kinds:
  thief: {team: players, body: {radius: 0.35, by: host}}
  guard:
    body: {radius: 0.35, speed: 1.6, turn_rate: 300}
    sight: {range: 6, fov: 90, memory: 1.5}
    hearing: {range: 12}
    vars: {beat: {type: points}}
    strikes:
      grab: {range: 1.1, windup: 0.25, recover: 0.6}
    brain:
      machine:
        go:
          - {to: chase, if: sees}
          - {to: search, if: hears, from: patrol}
        states:
          patrol: {do: {patrol: beat}}
          chase:
            do: [{chase: {speed: 3.6, stop_at: 0.8}}, {strike: grab}]
            on_fail: search
            go: [{to: search, if: not knows}]
          search:
            do: [{move_to: {to: last_known, stop_at: 1, speed: 2.5}}, {search: {count: 2, radius: 3}}]
            next: patrol
actors:
  - {name: player, kind: thief, at: [2.5, 2.5]}
  - {kind: guard, at: [17, 2.5], facing: 180, vars: {beat: [[11, 2.5], [11, 6], [17, 6], [17, 2.5]]}}
  - {kind: guard, at: [3, 14.5], vars: {beat: [[12, 14.5], [12, 10], [3, 10], [3, 14.5]]}}
  - {kind: guard, at: [27, 14], vars: {beat: [[27, 3], [22, 3], [22, 14], [27, 14]]}}
