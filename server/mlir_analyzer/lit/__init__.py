"""What a lit test says: how its RUN lines call FileCheck, and what its directives check."""
