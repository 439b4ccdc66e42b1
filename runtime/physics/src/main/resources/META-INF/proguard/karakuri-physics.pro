# Bullet's native library finds these by name, in a game that loads it.
-if class com.badlogic.gdx.physics.bullet.Bullet
-keep class com.badlogic.gdx.physics.bullet.** { *; }
-if class com.badlogic.gdx.physics.bullet.Bullet
-keep class com.badlogic.gdx.math.Vector3, com.badlogic.gdx.math.Quaternion, com.badlogic.gdx.math.Matrix3, com.badlogic.gdx.math.Matrix4 {
    <fields>;
}
