"""The demo shop's custom actions."""
