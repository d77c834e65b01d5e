skulk: 1
kinds:
  player: {team: players, body: {by: host}}
  chaser:
    body: {speed: 3.5, radius: 0.4}
    brain: {chase: {who: player, stop_at: 1}}
actors: [{name: player, kind: player, at: [100, 100]}]
