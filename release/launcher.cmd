@echo off
rem Opens the host's page with phones allowed. If that fails, the window stays open to say why.
title Parlor
if not exist "%~dp0parlor.exe" goto missing
echo Keep this window open while you play.
"%~dp0parlor.exe" serve --lan --open %*
if %errorlevel% equ 0 exit /b 0
rem 130 is Ctrl-C, the usual way to stop.
if %errorlevel% equ 130 exit /b 0
echo.
echo Parlor has stopped, for the reason above. If it is already running in another window, use that one.
goto wait

:missing
echo The program is not beside this file. Right-click the download, choose Extract All, and try again from the new folder.

:wait
pause
exit /b 1
