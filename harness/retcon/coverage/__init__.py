"""What a played history covers, in terms that any log has. docs/coverage.md explains the model."""
