@echo off
rem Runs the game on Windows: a kit, or the jar beside this file, or else a checkout, which is built first if need be.
setlocal
set "JAVA_TOOL_OPTIONS="
set "_JAVA_OPTIONS="
set "JDK_JAVA_OPTIONS="
set "FLAGS=-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms36m -Xmn24m"
rem "markword kit --pack" fills this in.
set "MARKWORD_KIT_PACK="
set "KIT=%~dp0"
if exist "%KIT%runtime\bin\java.exe" goto kit

set "JAVA=java"
if exist "%JAVA_HOME%\bin\java.exe" set "JAVA=%JAVA_HOME%\bin\java.exe"
for /d %%J in ("%~dp0jdks\*") do if exist "%%J\bin\java.exe" set "JAVA=%%J\bin\java.exe"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
    echo markword: Java was not found. Install a JDK, 17 or later: winget install EclipseAdoptium.Temurin.17.JDK 1>&2
    exit /b 3
)

set "JAR=%~dp0markword.jar"
if exist "%JAR%" goto run
set "JAR=%~dp0target\markword.jar"
if not exist "%JAR%" goto build
set "ROOT=%~dp0"
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; Set-Location -LiteralPath $env:ROOT; if (@(Get-Item pom.xml) + @(Get-ChildItem -Recurse src\main, src\probe, story) | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1
if errorlevel 1 (
    echo markword: Maven is needed to build the game. Get it from https://maven.apache.org 1>&2
    exit /b 3
)
echo markword: building the game. The first time takes a minute or so. 1>&2
call mvn -B -q -f "%~dp0pom.xml" package "-Dmaven.test.skip=true" <nul 1>&2
if errorlevel 1 exit /b 3

:run
"%JAVA%" %FLAGS% -jar "%JAR%" %*
exit /b %errorlevel%

:kit
"%KIT%runtime\bin\java.exe" -fullversion >nul 2>&1
if not errorlevel 1 goto archive
rem Java cannot start from a folder whose name the system's code page cannot spell, so it starts from a copy.
for %%F in ("%KIT%markword.jar") do set "COPY=%LOCALAPPDATA%\markword\kit-%%~zF\"
if exist "%COPY%markword.jar" goto copied
xcopy "%KIT%runtime" "%COPY%runtime" /E /I /Q /Y >nul
if not errorlevel 1 copy /B "%KIT%markword.jar" "%COPY%markword.jar" >nul
:copied
set "KIT=%COPY%"
"%KIT%runtime\bin\java.exe" -fullversion >nul 2>&1
if not errorlevel 1 goto archive
echo markword: Java does not start from this folder. Move the kit to one with a plain name, such as C:\markword. 1>&2
if "%~1"=="" pause
exit /b 3

:archive
rem Class-data archives halve the start-up. jlink leaves out the JDK's own, and the game's suits one jar in one place.
set "JAVA=%KIT%runtime\bin\java.exe"
set "JAR=%KIT%markword.jar"
set "PLACE=%KIT:\=_%"
set "PLACE=%PLACE::=_%"
for %%F in ("%JAR%") do set "ARCHIVE=%KIT%runtime\%PLACE:~0,1%%PLACE:~-40%%%~zF.jsa"
if exist "%ARCHIVE%" goto play
echo Mark My Word ... 1>&2
if not exist "%KIT%runtime\bin\server\classes.jsa" "%JAVA%" -Xshare:dump >nul 2>&1
if exist "%KIT%runtime\bin\server\classes.jsa" "%JAVA%" %FLAGS% "-XX:ArchiveClassesAtExit=%ARCHIVE%" -cp "%JAR%" markword.cli.ClassArchiveRun "%KIT%runtime\rehearsal" --brief <nul >nul 2>&1

:play
if exist "%ARCHIVE%" set FLAGS=%FLAGS% "-XX:SharedArchiveFile=%ARCHIVE%" -Xlog:disable
"%JAVA%" %FLAGS% -jar "%JAR%" %*
set "STATUS=%errorlevel%"
rem After a double click, the window would close on the message.
if not "%STATUS%"=="0" if "%~1"=="" pause
exit /b %STATUS%
