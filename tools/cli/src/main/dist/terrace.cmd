@echo off
rem Runs Terrace from the lib folder beside this file, or in TERRACE_HOME.
setlocal
if not defined TERRACE_HOME set "TERRACE_HOME=%~dp0."
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow -Djava.awt.headless=true %TERRACE_JAVA_OPTS% -cp "%TERRACE_HOME%\lib\*" dev.terrace.cli.internal.Main %*
exit /b %errorlevel%
