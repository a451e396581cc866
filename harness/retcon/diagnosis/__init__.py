"""From failures to bugs. docs/bugs.md describes the method."""
