# The 2D demo. The level is the TileMapLayer of vault.tscn, whose Path2D and Marker2D move these marks.
skulk: 1
marks: {beat: {points: [[0, 0], [1, 0]]}, bell: [0, 0]}
actions: {ring: {stand_in: {wait: 1}}}
kinds:
  thief: {team: players, health: 100, body: {by: host}}
  guard:
    body: {speed: 1.8}
    sight: {range: 5.5, fov: 80, memory: 3}
    hearing: {range: 30}
    strikes: {club: {damage: 20, range: 1.3, windup: 0.3, recover: 0.6}}
    brain: {use: watch, with: {calm: {patrol: beat}}}
  sentry:
    extends: guard
    brain: {use: watch, with: {calm: [{move_to: home}, {face: 180}, {wait: 3}, {face: 90}, {wait: 2}]}}
  clerk:
    sight: {range: 4, fov: 140}
    brain:
      machine:
        states:
          work: {do: [{wait: [1, 2]}, {roam: {radius: 2, around: home, speed: 1}}], go: [{to: alarm, if: sees}]}
          alarm: {enter: {cue: alert}, do: [{move_to: {to: bell, speed: 4}}, {call: ring}], next: work}
brains:
  watch:
    params: {calm: idle}
    do:
      machine:
        go: [{to: chase, if: sees}, {to: search, if: hears, from: calm}]
        states:
          calm: {do: calm}
          chase:
            enter: {cue: alert}
            do: [{chase: {speed: 3.2, stop_at: 1}}, {strike: club}]
            go: [{to: search, if: not knows}]
          search: {do: {search: {count: 3, radius: 3, speed: 2.5}}, next: calm, on_fail: calm}
