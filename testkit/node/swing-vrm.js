// Turns and nods a VRM 0.x's head under three-vrm's springs.
//   swing-vrm.js MODEL          prints, for each of 240 frames at 60 a second, a line for each joint: its name and rotation
//   swing-vrm.js MODEL SECONDS  prints the microseconds of one step of 1/120 s, the best of the rounds in that time
const fs = require("fs");

const PERIOD = 2;

async function main(file, seconds) {
  const { Euler, Quaternion } = await import("three");
  const { GLTFLoader } = await import("three/addons/loaders/GLTFLoader.js");
  const { VRMSpringBoneLoaderPlugin } = await import("@pixiv/three-vrm");
  const gltf = await new GLTFLoader()
    .register(() => ({ name: "no textures", loadTexture: async () => null }))
    .register((parser) => new VRMSpringBoneLoaderPlugin(parser))
    .parseAsync(new Uint8Array(fs.readFileSync(file)).buffer, "");
  const { json, associations } = gltf.parser;
  const springs = gltf.userData.vrmSpringBoneManager;
  const head = await gltf.parser.getDependency(
    "node",
    json.extensions.VRM.humanoid.humanBones.find((bone) => bone.bone === "head").node,
  );
  const turnAt = (time) =>
    new Quaternion().setFromEuler(new Euler(0.4 * Math.sin(3 * Math.PI * time), 0.9 * Math.sin(2 * Math.PI * time), 0, "YXZ"));

  if (seconds === undefined) {
    for (let frame = 1; frame <= 240; frame++) {
      head.quaternion.copy(turnAt(frame / 60));
      // Left to itself it takes a bone's length from its child's matrix of the frame before.
      gltf.scene.updateMatrixWorld(true);
      springs.update(1 / 60);
      for (const { bone } of springs.joints) {
        console.log([frame, json.nodes[associations.get(bone).nodes].name, ...bone.quaternion.toArray()].join("\t"));
      }
    }
    return;
  }
  const turns = Array.from({ length: 120 * PERIOD }, (_, step) => turnAt(step / 120));
  let least = Infinity;
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; ) {
    const start = performance.now();
    for (let round = 0; round < 10; round++) {
      for (const turn of turns) {
        head.quaternion.copy(turn);
        springs.update(1 / 120);
      }
    }
    least = Math.min(least, (1000 * (performance.now() - start)) / (10 * turns.length));
  }
  console.log(least);
}

main(...process.argv.slice(2));
