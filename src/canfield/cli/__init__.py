"""The `canfield` command."""
