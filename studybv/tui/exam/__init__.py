"""The mock exam's screens."""
