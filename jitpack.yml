jdk:
  - openjdk17
before_install:
  # JitPack's own Maven, 3.6.1, is too old for our plug-ins. This version of the wrapper still runs on it.
  - mvn -B -N org.apache.maven.plugins:maven-wrapper-plugin:3.2.0:wrapper -Dmaven=3.9.9
  # JitPack would rename our dependencies on each other, but not the entries of the BOM. So the POMs take its names first.
  - git ls-files '*pom.xml' | xargs sed -i -e "s|<groupId>dev.karakuri<|<groupId>$GROUP.$ARTIFACT<|" -e "/<artifactId>karakuri-\(parent\|bom\)</{n;s|<version>[^<]*|<version>$VERSION|}"
install:
  # javac refuses most tags and commits as the version of a module.
  - ./mvnw -B -ntp install -Pweb -Dmaven.test.skip -Dmaven.compiler.useModuleVersion=false
