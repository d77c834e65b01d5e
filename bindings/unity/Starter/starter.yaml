# Brains for a first enemy. The package holds them cooked, as starter.bytes. There is no `level`: Unity gives one.
skulk: 1
kinds:
  player: {team: players, body: {by: host}}
  guard:
    body: {speed: 2}
    sight: {range: 10, fov: 120, memory: 3}
    hearing: {range: 15}
    health: 30
    strikes:
      punch: {damage: 10, range: 1.8, windup: 0.3, recover: 0.7}
    brain:
      machine:
        go: [{to: chase, if: sees}, {to: search, if: hears, from: stroll}]
        states:
          stroll:
            do: [{roam: {radius: 8, around: home}}, {wait: [1, 3]}]
          chase:
            enter: {cue: alert}
            do: [{chase: {speed: 4, stop_at: 1.3}}, {strike: punch}]
            go: [{to: search, if: not knows}]
          search:
            do: {search: {count: 3, radius: 5}}
            next: stroll
  # The same, for a guard that a CharacterController or a Rigidbody moves.
  physics_guard: {extends: guard, body: {by: host}}
