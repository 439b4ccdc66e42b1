package dev.karakuri.gltf;

/** One small avatar in each version of VRM, and a VRM animation. Node 0 is the hips, 1 the head, 2 the face, and 3 to 5 hair. */
final class VrmSamples {
    private static final String BODY = """
            'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 1}, 'material': 0, 'targets': [{'POSITION': 1}, {'POSITION': 0}],
                        'extras': {'targetNames': ['blink', 'wide']}}]}],
            'materials': [{'name': 'skin', 'pbrMetallicRoughness': {'baseColorFactor': [1, 0.5, 0.5, 1]}}],
            'scenes': [{'nodes': [0]}],
            'nodes': [{'name': 'a', 'translation': [0, 1, 0.5], 'children': [1, 6]}, {'name': 'b', 'children': [2, 3]}, {'name': 'face', 'mesh': 0},
                      {'children': [4]}, {'translation': [0.5, 0, 0], 'children': [5]}, {'translation': [0.5, 0, 0]},
                      {'extensions': {'VRMC_node_constraint': {'constraint': {%s}}}}],
            'animations': [{'name': 'move', 'samplers': [{'input': 2, 'output': 3}, {'input': 2, 'output': 4}],
                            'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}, {'sampler': 1, 'target': {'node': 0, 'path': 'rotation'}}]}],
            """;

    private VrmSamples() {}

    static byte[] version0() {
        return sample().glb(BODY.formatted("'rotation': {'source': 1}") + """
                'extensionsUsed': ['VRM', 'VRMC_node_constraint'], 'extensions': {'VRM': {
                  'meta': {'title': 'Old', 'author': 'A', 'commercialUssageName': 'Disallow', 'texture': 0, 'reference': ''},
                  'humanoid': {'humanBones': [{'bone': 'hips', 'node': 0}, {'bone': 'head', 'node': 1}, {'bone': 'jaw', 'node': -1},
                                              {'bone': 'leftThumbProximal', 'node': 4}, {'bone': 'leftThumbIntermediate', 'node': 5}]},
                  'firstPerson': {'lookAtTypeName': 'BlendShape', 'lookAtHorizontalOuter': {'xRange': 10, 'yRange': 0.5}},
                  'blendShapeMaster': {'blendShapeGroups': [
                    {'name': 'Blink', 'presetName': 'blink', 'binds': [{'mesh': 0, 'index': 0, 'weight': 50}]},
                    {'name': 'L', 'presetName': 'lookleft', 'binds': [{'mesh': 0, 'index': 1, 'weight': 100}]},
                    {'name': 'Joy', 'presetName': 'joy', 'materialValues': [
                      {'materialName': 'skin', 'propertyName': '_Color', 'targetValue': [0, 1, 0, 1]},
                      {'materialName': 'skin', 'propertyName': '_MainTex_ST', 'targetValue': [1, 1, 0.5, 0.25]}]}]},
                  'secondaryAnimation': {'colliderGroups': [{'node': 1, 'colliders': [{'offset': {'x': 1, 'y': 2, 'z': 3}, 'radius': 0.25}]}],
                    'boneGroups': [{'bones': [3, -1], 'center': -1, 'colliderGroups': [0], 'stiffiness': 2, 'dragForce': 7, 'gravityDir': {'x': 1, 'y': 0, 'z': 1}}]}}}""");
    }

    static byte[] version1(String constraint) {
        return sample().glb(BODY.formatted(constraint) + """
                'extensionsUsed': ['VRMC_vrm', 'VRMC_springBone', 'VRMC_springBone_extended_collider', 'VRMC_node_constraint'], 'extensions': {'VRMC_vrm': {
                  'meta': {'name': 'New', 'authors': ['A', 'B'], 'allowRedistribution': true},
                  'humanoid': {'humanBones': {'hips': {'node': 0}, 'head': {'node': 1}, 'leftThumbProximal': {'node': 5}}},
                  'lookAt': {'type': 'expression', 'rangeMapHorizontalOuter': {'inputMaxValue': 10, 'outputScale': 0.5}},
                  'expressions': {'preset': {'blink': {'morphTargetBinds': [{'node': 2, 'index': 0, 'weight': 0.5}]},
                    'lookLeft': {'morphTargetBinds': [{'node': 2, 'index': 1, 'weight': 1}]},
                    'happy': {'overrideBlink': 'blend', 'materialColorBinds': [{'material': 0, 'type': 'color', 'targetValue': [0, 1, 0, 1]}],
                              'textureTransformBinds': [{'material': 0, 'offset': [0.5, -0.25]}]}},
                    'custom': {'shock': {'isBinary': true, 'overrideBlink': 'block'}}}},
                  'VRMC_springBone': {'colliders': [{'node': 1, 'shape': {'capsule': {'tail': [0, 1, 0], 'radius': 0.25}}},
                      {'node': 1, 'shape': {'sphere': {}}, 'extensions': {'VRMC_springBone_extended_collider': {'shape': {'plane': {'normal': [0, 1, 0]}}}}},
                      {'node': 1, 'extensions': {'VRMC_springBone_extended_collider': {'shape': {'sphere': {'radius': 2, 'inside': true}}}}}],
                    'colliderGroups': [{'colliders': [0, 1, 2]}],
                    'springs': [{'name': 'tail', 'center': 0, 'colliderGroups': [0], 'joints': [{'node': 3, 'stiffness': 2}, {'node': 4, 'hitRadius': 0.125}, {'node': 5}]}]}}""");
    }

    /** Over a second, "happy" goes to 1 and the gaze 90 degrees to the left. The head's axes are not the world's. */
    static byte[] animation() {
        return sample().floats("VEC4", 0, 0, 0, 1, 0, Math.sqrt(0.5), 0, Math.sqrt(0.5))
                .glb("""
                'nodes': [{'children': [1]}, {'rotation': [0.5, 0.5, 0.5, 0.5]}, {}, {}],
                'animations': [{'samplers': [{'input': 2, 'output': 3}, {'input': 2, 'output': 5}],
                  'channels': [{'sampler': 0, 'target': {'node': 2, 'path': 'translation'}}, {'sampler': 1, 'target': {'node': 3, 'path': 'rotation'}}]}],
                'extensions': {'VRMC_vrm_animation': {'humanoid': {'humanBones': {'hips': {'node': 0}, 'head': {'node': 1}}},
                  'expressions': {'preset': {'happy': {'node': 2}}}, 'lookAt': {'node': 3}}}""");
    }

    private static GltfSample sample() {
        return GltfSample.triangle()
                .floats("SCALAR", 0, 1)
                .floats("VEC3", 0, 1, 0.5, 1, 1, 0.5)
                .floats("VEC4", 0, 0, 0, 1, Math.sqrt(0.5), 0, 0, Math.sqrt(0.5));
    }
}
