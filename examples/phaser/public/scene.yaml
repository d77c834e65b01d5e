# Guards walk the lines that are drawn on the Tiled map, chase a thief whom they see, and look into noises.
skulk: 1
level: {file: museum.tmj, solid: Walls, gaps: Water}
kinds:
  thief: {team: players, body: {radius: 0.35, acceleration: 40}}
  guard:
    body: {radius: 0.35, speed: 1.6, turn_rate: 240}
    sight: {range: 5.5, fov: 70, notice: 0.4, memory: 1.5}
    hearing: 20
    vars: {beat: {type: points}}
    strikes:
      grab: {range: 1.1, windup: 0.2, recover: 0.6}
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
  - {name: player, kind: thief, at: start}
  - {kind: guard, at: hall, facing: 180, vars: {beat: hall}}
  - {kind: guard, at: gallery, vars: {beat: gallery}}
  - {kind: guard, at: pool, facing: 180, vars: {beat: pool}}
  - {kind: guard, at: cellar, vars: {beat: cellar}}
