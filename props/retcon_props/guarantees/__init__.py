"""The guarantees, as functions from what a history has established to violations."""
