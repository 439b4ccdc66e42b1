// Times babylon-mmd: peer.mjs pose|skin|load|physics MODEL MOTION SECONDS. Prints milliseconds and a checksum.
// It has to be bundled (npm run bundle), because the library's imports lack file extensions.
import { readFileSync } from "node:fs";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine";
import { LoadAssetContainerAsync } from "@babylonjs/core/Loading/sceneLoader";
import { Logger } from "@babylonjs/core/Misc/logger";
import { Scene } from "@babylonjs/core/scene";
import "babylon-mmd/esm/Loader/pmxLoader";
import { VmdLoader } from "babylon-mmd/esm/Loader/vmdLoader";
import { MmdWasmAnimation } from "babylon-mmd/esm/Runtime/Optimized/Animation/mmdWasmAnimation";
import "babylon-mmd/esm/Runtime/Optimized/Animation/mmdWasmRuntimeModelAnimation";
import { MmdWasmInstanceTypeSPR } from "babylon-mmd/esm/Runtime/Optimized/InstanceType/singlePhysicsRelease";
import { MmdWasmInstanceTypeSR } from "babylon-mmd/esm/Runtime/Optimized/InstanceType/singleRelease";
import { GetMmdWasmInstance } from "babylon-mmd/esm/Runtime/Optimized/mmdWasmInstance";
import { MmdWasmRuntime } from "babylon-mmd/esm/Runtime/Optimized/mmdWasmRuntime";
import { MmdWasmPhysics } from "babylon-mmd/esm/Runtime/Optimized/Physics/mmdWasmPhysics";

const FIRST_FRAME = 300.25;
const FRAMES = 600;

const [work, modelFile, motionFile, seconds] = process.argv.slice(2);
const modelBytes = new Uint8Array(readFileSync(modelFile));
const motionBytes = new Uint8Array(readFileSync(motionFile));
Logger.LogLevels = Logger.ErrorLogLevel;
const scene = new Scene(new NullEngine());

// One mesh for the whole model has the file's own vertices, and is also the quicker way to load it.
async function load() {
    const options = { materialBuilder: null, optimizeSubmeshes: false };
    const container = await LoadAssetContainerAsync(modelBytes, scene, {
        pluginExtension: ".pmx",
        pluginOptions: { mmdmodel: options },
    });
    const motion = await new VmdLoader(scene).loadFromBufferAsync("motion", motionBytes.buffer);
    return { container, motion };
}

async function dancer(buildPhysics = false) {
    const { container, motion } = await load();
    container.addAllToScene();
    const type = buildPhysics ? new MmdWasmInstanceTypeSPR() : new MmdWasmInstanceTypeSR();
    const folder = buildPhysics ? "spr" : "sr";
    const wasmFile = new URL(`../babylon-mmd/esm/Runtime/Optimized/wasm/${folder}/index_bg.wasm`, import.meta.url);
    type.getWasmInstanceInner().initSync({ module: readFileSync(wasmFile) });
    const wasm = await GetMmdWasmInstance(type, 1);
    const runtime = new MmdWasmRuntime(wasm, scene, buildPhysics ? new MmdWasmPhysics(scene) : null);
    const model = runtime.createMmdModel(container.meshes[0], { buildPhysics, materialProxyConstructor: null });
    model.setRuntimeAnimation(model.createRuntimeAnimation(new MmdWasmAnimation(motion, wasm, scene)));
    await runtime.playAnimation();
    const poseAt = (frame) => {
        runtime.seekAnimation(frame % motion.endFrame);
        runtime.beforePhysics(0);
        runtime.afterPhysics();
    };
    return { container, runtime, model, poseAt };
}

// The least time of a round, in milliseconds. The first rounds are the warm-up, and are never the least.
async function best(round) {
    let least = Infinity;
    const end = performance.now() + 1000 * Number(seconds);
    for (let rounds = 0; rounds < 3 || performance.now() < end; rounds++) {
        least = Math.min(least, await round());
    }
    return least;
}

function timed(action) {
    const start = performance.now();
    action();
    return performance.now() - start;
}

function boneDistances(model) {
    const matrices = model.worldTransformMatrices;
    let distances = 0;
    for (let at = 12; at < matrices.length; at += 16) {
        distances += Math.hypot(matrices[at], matrices[at + 1], matrices[at + 2]);
    }
    return distances;
}

const cases = {
    async pose() {
        const { model, poseAt } = await dancer();
        const dance = () => {
            for (let i = 0; i < FRAMES; i++) poseAt(FIRST_FRAME + i);
        };
        const time = (await best(() => timed(dance))) / FRAMES;
        let distances = 0;
        for (let i = 0; i < FRAMES; i++) {
            poseAt(FIRST_FRAME + i);
            distances += boneDistances(model);
        }
        return [time, distances];
    },

    async skin() {
        const { container, poseAt } = await dancer();
        const mesh = container.meshes.find((candidate) => candidate.getTotalVertices() > 0);
        const skeleton = container.skeletons[0];
        const skinAt = (frame) => {
            poseAt(frame);
            skeleton.prepare(true);
            // A mesh is skinned once for each frame that the scene draws, and this scene draws none.
            mesh.geometry._softwareSkinningFrameId = -1;
            return timed(() => mesh.applySkeleton(skeleton));
        };
        const samples = 20;
        const time = await best(() => {
            let total = 0;
            for (let i = 0; i < samples; i++) total += skinAt(FIRST_FRAME + (i * FRAMES) / samples);
            return total / samples;
        });
        skinAt(FIRST_FRAME);
        const positions = mesh.getVerticesData("position");
        let distances = 0;
        for (let at = 0; at < positions.length; at += 3) {
            distances += Math.hypot(positions[at], positions[at + 1], positions[at + 2]);
        }
        return [time, distances];
    },

    // Ten seconds from frame 300, at 60 frames and 120 ticks a second, with Bullet's usual ten iterations.
    async physics() {
        const { runtime, model } = await dancer(true);
        runtime.physics.fixedTimeStep = 1 / 120;
        scene.getEngine().getDeltaTime = () => 1000 / 60;
        const dance = (afterFrame) => {
            runtime.seekAnimation(300);
            runtime.initializeMmdModelPhysics(model);
            for (let i = 0; i < FRAMES; i++) {
                runtime.beforePhysics(1000 / 60);
                runtime.afterPhysics();
                afterFrame();
            }
        };
        const time = (await best(() => timed(() => dance(() => {})))) / 10;
        let distances = 0;
        dance(() => (distances += boneDistances(model)));
        return [time, distances / (FRAMES * model.runtimeBones.length)];
    },

    async load() {
        let parts = 0;
        const time = await best(async () => {
            const start = performance.now();
            const { container, motion } = await load();
            const elapsed = performance.now() - start;
            const vertices = container.meshes.reduce((sum, mesh) => sum + mesh.getTotalVertices(), 0);
            parts = vertices + container.skeletons[0].bones.length + motion.endFrame;
            container.dispose();
            return elapsed;
        });
        return [time, parts];
    },
};

console.log((await cases[work]()).join(" "));
process.exit(0);
