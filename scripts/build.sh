# Sourced by the launchers, with $root set to the project's folder.

java=java
[ -n "${JAVA_HOME:-}" ] && java="$JAVA_HOME/bin/java"
if ! command -v "$java" >/dev/null; then
    echo "karakuri: Java was not found; install a JDK, version 17 or later" >&2
    exit 1
fi

# build MODULE [PROFILE]: brings MODULE/target/quick up to date. Maven's output goes to standard error.
build() {
    stamp="$root/$1/target/quick/built"
    # Folders count too: deleting a file changes only its folder.
    if [ -f "$stamp" ] && [ -z "$(find "$root" \( -name target -o -name .git -o -name node_modules \) -prune -o \
        \( -name pom.xml -o -path '*/src/main/*' \) -newer "$stamp" -print | head -n 1)" ]; then
        return
    fi
    if ! command -v mvn >/dev/null; then
        echo "karakuri: Maven was not found; install Maven 3.8.7 or later" >&2
        exit 1
    fi
    echo "karakuri: building $1" >&2
    mkdir -p "$root/$1/target/quick"
    started="$stamp.$$"
    : >"$started"
    if (cd "$root" && mvn -B -q -Dstyle.color=never -Dquick -Dmaven.test.skip ${2:+"-P$2"} -pl "$1" -am package </dev/null >&2); then
        mv "$started" "$stamp"
    else
        rm -f "$started"
        echo "karakuri: the build failed" >&2
        exit 1
    fi
}
