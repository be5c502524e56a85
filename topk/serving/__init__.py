"""What a public server needs: admission, rate limits, the cache, the database and health checks."""
