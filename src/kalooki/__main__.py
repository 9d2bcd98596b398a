"""`python -m kalooki` is the `kalooki` command."""

from kalooki.cli import main

if __name__ == "__main__":
    main()
