"""What every board screen shares."""
