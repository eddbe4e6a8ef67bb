"""The web console: its routes, who may use them, and its pages."""
