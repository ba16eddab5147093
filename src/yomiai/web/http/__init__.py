"""What every request passes through: headers, limits and problem answers."""
