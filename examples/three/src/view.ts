import type { ActorId, World } from "skulk";
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

const night = 0x11141f;
const cameraOffset = new THREE.Vector3(0, 19, 16);

/** A figure that looks along +x, as a facing of 0 does. */
function figure(): THREE.BufferGeometry {
  return mergeGeometries([
    new THREE.CylinderGeometry(0.3, 0.18, 1.1, 5).translate(0, 0.55, 0).rotateZ(-0.15),
    new THREE.BoxGeometry(0.34, 0.34, 0.34).translate(0.22, 1.32, 0),
    new THREE.BoxGeometry(0.55, 0.12, 0.12).translate(0.42, 0.95, 0.26),
    new THREE.BoxGeometry(0.55, 0.12, 0.12).translate(0.42, 0.95, -0.26),
  ]);
}

export class View {
  readonly camera = new THREE.PerspectiveCamera(45);
  private readonly renderer = new THREE.WebGLRenderer({ antialias: true });
  private readonly scene = new THREE.Scene();
  private readonly hero = new THREE.Mesh(
    figure(),
    new THREE.MeshLambertMaterial({ color: 0x4fb4ff, emissive: 0x1560c0 }),
  );
  private readonly torch = new THREE.PointLight(0xffb060, 60, 30);
  private readonly ghouls = new THREE.InstancedMesh(
    figure(),
    new THREE.MeshLambertMaterial({ flatShading: true }),
    1000,
  );
  private readonly bolts = new THREE.InstancedMesh(
    new THREE.OctahedronGeometry(0.25),
    new THREE.MeshBasicMaterial({ color: 0xfff0b0 }),
    100,
  );
  private readonly nova = new THREE.Mesh(
    new THREE.RingGeometry(3.8, 4.5, 48).rotateX(-Math.PI / 2),
    new THREE.MeshBasicMaterial({ color: 0x8fe8ff, transparent: true, opacity: 0 }),
  );
  private readonly placed = new THREE.Object3D();
  private readonly color = new THREE.Color();

  static async load(level: string): Promise<View> {
    return new View((await new GLTFLoader().loadAsync(level)).scene);
  }

  private constructor(level: THREE.Object3D) {
    const moon = new THREE.DirectionalLight(0xb8ccff, 2.2);
    moon.position.set(-20, 40, 14);
    moon.castShadow = true;
    moon.shadow.mapSize.set(1024, 1024);
    moon.shadow.normalBias = 0.1;
    Object.assign(moon.shadow.camera, { left: -40, right: 40, top: 40, bottom: -40, far: 100 });
    level.traverse((part) => (part.castShadow = part.receiveShadow = true));
    this.ghouls.castShadow = this.hero.castShadow = true;
    this.ghouls.frustumCulled = this.bolts.frustumCulled = false;
    this.hero.scale.setScalar(1.3);
    this.ghouls.setColorAt(0, this.color);
    this.scene.background = new THREE.Color(night);
    this.scene.fog = new THREE.Fog(night, 28, 60);
    this.scene.add(level, moon, new THREE.HemisphereLight(0x8899cc, night, 1.2));
    this.scene.add(this.hero, this.torch, this.ghouls, this.bolts, this.nova);
    this.renderer.shadowMap.enabled = true;

    const parent = document.querySelector("main") ?? document.body;
    parent.append(this.canvas);
    new ResizeObserver(() => {
      this.renderer.setSize(parent.clientWidth, parent.clientHeight);
      this.camera.aspect = parent.clientWidth / parent.clientHeight;
      this.camera.updateProjectionMatrix();
    }).observe(parent);
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.domElement;
  }

  burst(): void {
    this.nova.position.copy(this.hero.position).y += 0.8;
    this.nova.material.opacity = 1;
  }

  /** Gives the number of living ghouls. */
  draw(world: World, player: ActorId, seconds: number): number {
    const { placed, ghouls, bolts, nova } = this;
    const poses = world.poses();
    let living = 0;
    ghouls.count = 0;
    for (let i = 0; i < poses.count; ++i) {
      const isHero = poses.actor[i] === player;
      const body = isHero ? this.hero : placed;
      const sway = poses.moving[i] * 0.12 * Math.sin(world.tick / 6 + poses.actor[i]);
      body.position.fromArray(poses.position, 3 * i);
      // skulk's facings turn from +x towards +z, and three.js's the other way.
      body.rotation.set(sway, -THREE.MathUtils.degToRad(poses.facing[i]), poses.dead[i] * 1.4, "YXZ");
      if (isHero) continue;
      placed.updateMatrix();
      ghouls.setMatrixAt(ghouls.count, placed.matrix);
      ghouls.setColorAt(
        ghouls.count++,
        this.color.setHSL(poses.dead[i] ? 0 : 0.22 + (poses.actor[i] % 7) / 40, 0.45, 0.3),
      );
      living += 1 - poses.dead[i];
    }

    const projectiles = world.projectiles();
    bolts.count = Math.min(projectiles.count, bolts.instanceMatrix.count);
    for (let i = 0; i < bolts.count; ++i) {
      placed.position.fromArray(projectiles.position, 3 * i);
      placed.updateMatrix();
      bolts.setMatrixAt(i, placed.matrix);
    }
    ghouls.instanceMatrix.needsUpdate = bolts.instanceMatrix.needsUpdate = true;
    if (ghouls.instanceColor) ghouls.instanceColor.needsUpdate = true;

    nova.scale.setScalar(1.2 - nova.material.opacity);
    nova.material.opacity = Math.max(0, nova.material.opacity - 2.5 * seconds);
    this.torch.position.copy(this.hero.position).y += 4;
    this.camera.position.copy(this.hero.position).add(cameraOffset);
    this.camera.lookAt(this.hero.position);
    this.renderer.render(this.scene, this.camera);
    return living;
  }
}
