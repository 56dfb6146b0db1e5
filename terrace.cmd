@echo off
rem Runs Terrace from this checkout, after building whatever is missing or stale.
setlocal
set "TERRACE_HOME=%~dp0.build"
pushd "%~dp0"
if not exist .build\built goto build
powershell -NoProfile -Command "$built = (Get-Item .build\built).LastWriteTime; $sources = @(Get-Item pom.xml, *\*\pom.xml) + @(Get-Item *\*\src\main | Get-ChildItem -Recurse); exit [int](@($sources | Where-Object LastWriteTime -gt $built).Count -gt 0)"
if not errorlevel 1 goto page

:build
echo terrace: building (the first time takes a minute or two) 1>&2
if not exist .build mkdir .build
if exist tools\cli\target\quick\lib rmdir /s /q tools\cli\target\quick\lib
call mvn -B -q -Dquick -Dmaven.test.skip -pl tools/cli -am package > .build\build.log 2>&1
if errorlevel 1 goto failed
if exist .build\lib rmdir /s /q .build\lib
move tools\cli\target\quick\lib .build\lib > nul
for %%j in (tools\cli\target\quick\terrace-cli-*.jar) do copy /b "%%j" .build\lib > nul
echo built> .build\built

:page
rem Only the commands that serve browsers wait for the page to be compiled.
if "%~1"=="serve" set "TERRACE_PAGE=%TERRACE_HOME%\page"
if "%~1"=="demo" for %%a in (%*) do if "%%~a"=="--browser" set "TERRACE_PAGE=%TERRACE_HOME%\page"
if not defined TERRACE_PAGE goto run
if not exist .build\page\built goto build_page
powershell -NoProfile -Command "exit [int]((Get-Item .build\built).LastWriteTime -gt (Get-Item .build\page\built).LastWriteTime)"
if not errorlevel 1 goto run

:build_page
echo terrace: building the page for browsers (it takes a minute or two, once) 1>&2
if exist .build\page rmdir /s /q .build\page
if exist frontend\web\target\quick rmdir /s /q frontend\web\target\quick
call mvn -B -q -Dquick -Dmaven.test.skip -pl frontend/web -am package > .build\build.log 2>&1
if errorlevel 1 (
    echo terrace: the page could not be built, so browsers cannot play; see .build\build.log 1>&2
    goto run
)
mkdir .build\page
for %%j in (frontend\web\target\quick\terrace-web-*.jar) do copy /b "%%j" .build\page > nul
echo built> .build\page\built

:run
popd
"%~dp0tools\cli\src\main\dist\terrace.cmd" %*

:failed
echo terrace: the build failed; see %TERRACE_HOME%\build.log 1>&2
exit /b 1
