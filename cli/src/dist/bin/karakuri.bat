@echo off
rem Runs the command line. JAVA_HOME picks the Java, and KARAKURI_OPTS adds JVM options such as -Xmx2g.
setlocal DisableDelayedExpansion
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
    echo karakuri: Java was not found; install Java 17 or later 1>&2
    exit /b 1
)
rem java.exe loses the letters of an argument that the code page lacks. So the arguments go through the environment,
rem and the jar by its short name, which is plain ASCII.
set KARAKURI_COMMAND_LINE=%*
"%JAVA%" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow -Djava.awt.headless=true -XX:+UseSerialGC %KARAKURI_OPTS% -jar "%~sdp0..\karakuri-cli.jar"
exit /b %errorlevel%
