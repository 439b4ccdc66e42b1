package dev.karakuri.web.internal.plugin;

import java.util.Map;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodReader;
import org.teavm.model.util.ModelUtils;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Copies {@link MissingMethods} into the classes that lack them. TeaVM finds it on the class path. */
public final class MissingMethodsPlugin implements TeaVMPlugin {
    private static final Map<String, Class<?>> DONORS = Map.of(
            "java.lang.Character",
            MissingMethods.OfCharacter.class,
            "java.lang.Integer",
            MissingMethods.OfInteger.class,
            "java.lang.Math",
            MissingMethods.OfMath.class,
            "java.lang.String",
            MissingMethods.OfString.class);

    @Override
    public void install(TeaVMHost host) {
        host.add(MissingMethodsPlugin::complete);
    }

    private static void complete(ClassHolder type, ClassHolderTransformerContext context) {
        Class<?> donor = DONORS.get(type.getName());
        if (donor == null) {
            return;
        }
        for (MethodReader method :
                context.getHierarchy().getClassSource().get(donor.getName()).getMethods()) {
            if (method.getLevel() == AccessLevel.PUBLIC && type.getMethod(method.getDescriptor()) == null) {
                type.addMethod(ModelUtils.copyMethod(method));
            }
        }
    }
}
