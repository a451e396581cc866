import sys

from retcon.cli import main

sys.exit(main())
