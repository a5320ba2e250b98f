<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tiltwalk</groupId>
    <artifactId>tiltwalk-parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>tiltwalk-native</artifactId>
  <name>Tiltwalk OpenBLAS binding</name>
  <description>The BLAS and LAPACK routines that Tiltwalk calls, and the OpenBLAS that supplies them</description>

  <properties>
    <not.a.library>false</not.a.library>
    <openblas.platform>linux-x86_64</openblas.platform>
  </properties>

  <dependencies>
    <!-- Only the shared libraries in this jar are used: neither its JNI wrappers nor JavaCPP. -->
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>openblas</artifactId>
      <version>${openblas.version}</version>
      <classifier>${openblas.platform}</classifier>
      <scope>runtime</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>linux-arm64</id>
      <activation>
        <os>
          <name>Linux</name>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <openblas.platform>linux-arm64</openblas.platform>
      </properties>
    </profile>
    <profile>
      <id>macosx-arm64</id>
      <activation>
        <os>
          <family>mac</family>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <openblas.platform>macosx-arm64</openblas.platform>
      </properties>
    </profile>
    <profile>
      <id>macosx-x86_64</id>
      <activation>
        <os>
          <family>mac</family>
          <arch>x86_64</arch>
        </os>
      </activation>
      <properties>
        <openblas.platform>macosx-x86_64</openblas.platform>
      </properties>
    </profile>
    <profile>
      <id>windows-x86_64</id>
      <activation>
        <os>
          <family>windows</family>
          <arch>amd64</arch>
        </os>
      </activation>
      <properties>
        <openblas.platform>windows-x86_64</openblas.platform>
      </properties>
    </profile>
  </profiles>
</project>
