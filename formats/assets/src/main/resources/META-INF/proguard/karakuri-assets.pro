# The desktop's image codec, which a game on Android does not call.
-dontwarn dev.karakuri.assets.internal.imageio.**
-dontwarn com.twelvemonkeys.**
-dontwarn javax.imageio.**

# Words in scene and effect files are looked up among an enum's constants.
-keepclassmembers enum dev.karakuri.** {
    public static **[] values();
}
