import sys

from mlir_analyzer.cli.main import main

sys.exit(main())
