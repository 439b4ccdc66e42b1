<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.karakuri</groupId>
    <artifactId>karakuri-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>karakuri-web</artifactId>
  <name>Karakuri Web</name>
  <description>What Karakuri needs in a browser, under TeaVM and gdx-teavm.</description>

  <properties>
    <module.name>dev.karakuri.web</module.name>
    <javadoc.onClassPath>true</javadoc.onClassPath>
    <!-- There is no API, and Maven Central wants Javadoc, so that describes the plug-ins. -->
    <javadoc.hidden>*.backend:*.charset:*.substitute</javadoc.hidden>
    <!-- The version that gdx-teavm's backend-web 1.5.2 is built on. -->
    <teavm.version>0.13.1</teavm.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.karakuri</groupId>
      <artifactId>karakuri-assets</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.karakuri</groupId>
      <artifactId>karakuri-animation</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>dev.karakuri</groupId>
      <artifactId>karakuri-scene</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
    </dependency>
    <!-- It brings TeaVM. -->
    <dependency>
      <groupId>com.github.xpenatan.gdx-teavm</groupId>
      <artifactId>backend-web</artifactId>
      <version>1.5.2</version>
      <exclusions>
        <!-- Not every mirror of Maven Central has it; BackendPlugin does without it. -->
        <exclusion>
          <groupId>com.github.xpenatan</groupId>
          <artifactId>jMultiplatform</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.eclipse.jetty</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-relocated-libs-asm</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-relocated-libs-asm-tree</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.karakuri</groupId>
      <artifactId>karakuri-loader</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.karakuri</groupId>
      <artifactId>karakuri-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
