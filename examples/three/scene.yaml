# A horde climbs the ramps to the hero. `npm run dev` cooks this into public/scene.pack.
skulk: 1
level: public/keep.gltf
kinds:
  hero:
    team: players
    body: {speed: 6, acceleration: 50}
    health: {max: 100, linger: 100000}
    strikes:
      bolt: {damage: 10, range: 16, projectile: {speed: 22, radius: 0.25, count: 3, spread: 16}}
      nova: {damage: 10, range: 4.5, arc: 360, hits: all, push: 4}
  ghoul:
    body: {radius: 0.35, height: 1.7, speed: 2.8}
    health: {max: 10, linger: 0.6}
    strikes:
      bite: {damage: 5, range: 1.3, windup: 0.4, recover: 0.8}
    brain: [{target: player}, {chase: {stop_at: 1.1}}, {strike: bite}]
actors:
  - {name: player, kind: hero, at: start}
  - {kind: ghoul, at: west_gate, count: 500, scatter: 36}
  - {kind: ghoul, at: east_gate, count: 500, scatter: 36}
