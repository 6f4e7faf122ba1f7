"""`python -m studybv`."""

from studybv.cli import main

main()
