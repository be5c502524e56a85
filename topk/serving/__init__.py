"""What it takes to face the internet."""
