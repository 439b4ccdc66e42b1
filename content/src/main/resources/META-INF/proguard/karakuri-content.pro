# It finds forest.json by its own package.
-keep,allowshrinking class dev.karakuri.content.Builtins
