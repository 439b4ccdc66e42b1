package dev.karakuri.guards;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.LimbIk;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SpringJoint;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.graph.AnimatorGraph;
import dev.karakuri.animation.graph.Clip;
import dev.karakuri.content.Cat;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.ParticleBuffer;
import dev.karakuri.particles.ParticleMesh;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Makes a fresh, valid value of any type that some calls take or give: from a few seeds, and then by those calls. */
final class GoodValues {
    private interface Maker {
        Object make() throws ReflectiveOperationException;
    }

    private final Map<Class<?>, Maker> makers = new LinkedHashMap<>();

    GoodValues(List<Executable> calls) {
        seedPlainValues();
        seedCharacters();
        seedEffects();
        for (int known = 0; known < makers.size(); ) {
            known = makers.size();
            calls.forEach(this::learnFrom);
        }
    }

    private void seedPlainValues() {
        makers.put(int.class, () -> 0);
        makers.put(long.class, () -> 1L);
        makers.put(float.class, () -> 0.5f);
        makers.put(double.class, () -> 0.5);
        makers.put(boolean.class, () -> true);
        makers.put(String.class, () -> "head");
        makers.put(Charset.class, () -> StandardCharsets.UTF_8);
        makers.put(List.class, List::of);
        makers.put(Vector2f.class, () -> new Vector2f(0.5f));
        makers.put(Vector3f.class, () -> new Vector3f(0.5f));
        makers.put(Vector3d.class, () -> new Vector3d(0.5));
        makers.put(Vector4f.class, () -> new Vector4f(0.5f));
        makers.put(Quaternionf.class, () -> new Quaternionf().rotateX(1));
        makers.put(Matrix4f.class, Matrix4f::new);
        makers.put(FrustumIntersection.class, FrustumIntersection::new);
    }

    private void seedCharacters() {
        CharacterModel cat = Cat.model().asset();
        Motion walk = Cat.walk();
        Clip clip = Clip.loop(walk);
        for (Object shared :
                List.of(cat, walk, clip, AnimatorGraph.builder(cat, clip).build(), cat.mesh())) {
            makers.put(shared.getClass(), () -> shared);
        }
        makers.put(Puppet.class, () -> {
            Puppet puppet = Puppet.of(cat);
            puppet.play(walk);
            puppet.update(0.1);
            return puppet;
        });
        makers.put(LimbIk.class, () -> LimbIk.on(Puppet.of(cat), HumanBone.LEFT_HAND));
        makers.put(SpringJoint.Builder.class, () -> SpringJoint.builder("joint", 0, 1));
        makers.put(
                SurfaceMaterial.Builder.class, () -> SurfaceMaterial.builder("skin", 1, SurfaceMaterial.Shading.PBR));
    }

    private void seedEffects() {
        Effect puff = Effect.of(EffectEmitter.builder("puff").burst(0, 3).build());
        makers.put(Effect.class, () -> puff);
        makers.put(EffectInstance.class, () -> {
            EffectInstance playing = new EffectInstance(puff, 1);
            playing.update(0.1);
            return playing;
        });
        makers.put(ParticleBuffer.class, () -> {
            ParticleBuffer buffer = new ParticleBuffer();
            buffer.fill((EffectInstance) of(EffectInstance.class));
            return buffer;
        });
        makers.put(
                ParticleMesh.class,
                () -> ParticleMesh.builder("dot")
                        .add(new float[3], new float[3], new float[2], new int[3], null, 0)
                        .build());
    }

    private void learnFrom(Executable call) {
        Maker result = () -> invoke(call, receiverOf(call), argumentsOf(call));
        if (!(call instanceof Method method)) {
            learn(call.getDeclaringClass(), result);
        } else if (method.getReturnType() == List.class
                && ((ParameterizedType) method.getGenericReturnType()).getActualTypeArguments()[0]
                        instanceof Class<?> item) {
            learn(item, () -> ((List<?>) result.make()).stream().findFirst().orElse(null));
        } else {
            learn(method.getReturnType(), result);
        }
    }

    private void learn(Class<?> type, Maker maker) {
        try {
            if (type.getName().startsWith("dev.karakuri.") && !makers.containsKey(type) && maker.make() != null) {
                makers.put(type, maker);
            }
        } catch (ReflectiveOperationException ignored) {
            // Another call may give one.
        }
    }

    Object receiverOf(Executable call) throws ReflectiveOperationException {
        return call instanceof Method && !Modifier.isStatic(call.getModifiers()) ? of(call.getDeclaringClass()) : null;
    }

    Object[] argumentsOf(Executable call) throws ReflectiveOperationException {
        Object[] arguments = new Object[call.getParameterCount()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = of(call.getParameterTypes()[i]);
        }
        return arguments;
    }

    private Object of(Class<?> type) throws ReflectiveOperationException {
        if (type.isEnum()) {
            return type.getEnumConstants()[0];
        }
        if (type.isArray()) {
            return Array.newInstance(type.getComponentType(), 0);
        }
        for (Map.Entry<Class<?>, Maker> maker : makers.entrySet()) {
            if (type.isAssignableFrom(maker.getKey())) {
                return maker.getValue().make();
            }
        }
        if (type.isInterface()) {
            return Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {type},
                    (proxy, method, given) -> method.getReturnType() == void.class ? null : of(method.getReturnType()));
        }
        throw new InstantiationException(type.getSimpleName());
    }

    static Object invoke(Executable call, Object receiver, Object[] arguments) throws ReflectiveOperationException {
        return call instanceof Method method
                ? method.invoke(receiver, arguments)
                : ((Constructor<?>) call).newInstance(arguments);
    }
}
