"""The bias-variance simulator."""
