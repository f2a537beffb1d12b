@echo off
rem Run the tests; no display is needed. Arguments go to pytest.
setlocal
if not defined PYTHON set PYTHON=py
"%PYTHON%" "%~dp0environment.py" test %*
