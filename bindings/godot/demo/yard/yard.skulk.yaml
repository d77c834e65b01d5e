# The 3D demo. The level is the NavigationRegion3D of yard.tscn.
skulk: 1
marks: {rounds: {points: [[0, 0, 0], [1, 0, 0]]}}
kinds:
  hero:
    team: players
    health: 100
    body: {by: host}
    strikes: {stomp: {damage: 10, range: 3, arc: 360, hits: all, push: 2}}
  knight:
    body: {by: host, speed: 2}
    health: 50
    sight: {range: 8, fov: 90, memory: 4}
    strikes: {lance: {damage: 10, range: 1.8, windup: 0.4, recover: 0.8}}
    brain:
      priority:
        - {while: sees, do: [{chase: {speed: 4, stop_at: 1.4}}, {strike: lance}]}
        - {if: knows, search: {count: 2, radius: 4}}
        - patrol: rounds
  beetle:
    body: {radius: 0.25, height: 0.4, speed: 2.5}
    health: 10
    sight: {range: 3}
    hearing: {range: 20}
    strikes: {nip: {damage: 0.5, range: 0.9, recover: 1}}
    brain:
      priority:
        - {while: knows, do: [{chase: {stop_at: 0.75}}, {strike: nip}]}
        - [{roam: {radius: 3, around: home, speed: 1}}, {wait: [0.5, 2]}]
