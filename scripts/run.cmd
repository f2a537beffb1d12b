@echo off
rem Open the window. Arguments go to lrviz.
setlocal
if not defined PYTHON set PYTHON=py
"%PYTHON%" "%~dp0environment.py" run %*
