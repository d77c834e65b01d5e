# Brains for a first enemy. There is no `level`, because the Godot scene is the level.
skulk: 1
kinds:
  player: {team: players, body: {by: host}}
  guard:
    body: {speed: 2}
    sight: {range: 10, fov: 120, memory: 3}
    health: 30
    strikes: {punch: {damage: 10, range: 1.5, windup: 0.3, recover: 0.7}}
    brain:
      priority:
        - {while: sees, do: [{chase: {speed: 4, stop_at: 1.1}}, {strike: punch}]}
        - {if: knows, search: {count: 3, radius: 4}}
        - [{wait: [1, 3]}, {roam: {radius: 6, around: home}}]
  # The same, for a guard that is a CharacterBody and should collide as one.
  physics_guard: {extends: guard, body: {by: host}}
