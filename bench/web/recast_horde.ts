// The crowd of bench/detour_crowd.cpp, with the same settings, on recast-navigation.
import { Crowd, Detour, init, type CrowdAgent, type NavMesh } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import type { Poses } from "skulk";

const radius = 0.4;

function meshOf(rows: string[]): NavMesh {
  // Each run of floor tiles is drawn a little short, so that it marks no voxel of the next tile.
  const inset = 0.01;
  const positions: number[] = [];
  const indices: number[] = [];
  rows.forEach((row, z) => {
    for (const run of row.matchAll(/\.+/g)) {
      const [x0, x1, z0, z1] = [run.index + inset, run.index + run[0].length - inset, z + inset, z + 1 - inset];
      indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => positions.length / 3 + corner));
      positions.push(x0, 0, z0, x0, 0, z1, x1, 0, z1, x1, 0, z0);
    }
  });
  const made = generateSoloNavMesh(positions, indices, {
    cs: 0.25,
    ch: 0.1,
    walkableSlopeAngle: 45,
    walkableHeight: 18,
    walkableClimb: 4,
    walkableRadius: 2,
    maxEdgeLen: 48,
    bounds: [
      [0, 0, 0],
      [rows.length, 1.8, rows.length],
    ],
  });
  if (!made.success) throw new Error(made.error);
  return made.navMesh;
}

export class RecastHorde {
  readonly #crowd: Crowd;
  readonly #agents: CrowdAgent[] = [];
  readonly #side: number;
  #random = 1;

  static async create(rows: string[], poses: Poses): Promise<RecastHorde> {
    await init();
    return new RecastHorde(rows, poses);
  }

  private constructor(rows: string[], poses: Poses) {
    this.#side = rows.length;
    this.#crowd = new Crowd(meshOf(rows), { maxAgents: poses.count, maxAgentRadius: radius });
    // RecastDemo's "low" setting.
    const avoidance = this.#crowd.raw.getObstacleAvoidanceParams(0);
    Object.assign(avoidance, { velBias: 0.5, adaptiveDivs: 5, adaptiveRings: 2, adaptiveDepth: 1 });
    this.#crowd.raw.setObstacleAvoidanceParams(0, avoidance);
    const [anticipateTurns, avoidObstacles, optimizeVisibility, optimizeTopology] = [1, 2, 8, 16] as const;
    for (let i = 0; i < poses.count; ++i) {
      const place = this.#nearest(poses.position[3 * i], poses.position[3 * i + 1], 2);
      const agent = this.#crowd.addAgent(place.nearestPoint, {
        radius,
        height: 1.8,
        maxAcceleration: 20,
        maxSpeed: 3.5,
        collisionQueryRange: 12 * radius,
        pathOptimizationRange: 30 * radius,
        updateFlags: anticipateTurns | avoidObstacles | optimizeVisibility | optimizeTopology,
      });
      this.#agents.push(agent);
    }
  }

  #nearest(x: number, z: number, reach: number) {
    return this.#crowd.navMeshQuery.findNearestPoly({ x, y: 0, z }, { halfExtents: { x: reach, y: reach, z: reach } });
  }

  #anywhere(): number {
    this.#random = (this.#random * 48271) % 0x7fffffff;
    return (this.#random / 0x7fffffff) * this.#side;
  }

  /** Gives a random goal to each that has arrived, or has no way. */
  sendIdleAgents(): void {
    for (const { raw, agentIndex } of this.#agents) {
      const state = raw.targetState;
      const hasNoWay = state === Detour.DT_CROWDAGENT_TARGET_NONE || state === Detour.DT_CROWDAGENT_TARGET_FAILED;
      const hasArrived =
        state === Detour.DT_CROWDAGENT_TARGET_VALID &&
        Math.hypot(raw.get_npos(0) - raw.get_targetPos(0), raw.get_npos(2) - raw.get_targetPos(2)) < 0.5;
      if (!hasNoWay && !hasArrived) continue;
      const { nearestRef, nearestPoint: goal } = this.#nearest(this.#anywhere(), this.#anywhere(), 4);
      if (nearestRef !== 0) this.#crowd.raw.requestMoveTarget(agentIndex, nearestRef, [goal.x, goal.y, goal.z]);
    }
  }

  update(): void {
    this.#crowd.update(1 / 60);
  }

  walking(): number {
    return this.#agents.filter(({ raw }) => Math.hypot(raw.get_vel(0), raw.get_vel(2)) > 0.1).length;
  }
}
