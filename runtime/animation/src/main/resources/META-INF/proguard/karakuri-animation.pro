# JOML names classes of the desktop and of Kotlin, and does without them.
-dontwarn org.joml.**
