"""The files that people write and import."""
