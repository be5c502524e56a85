"""The pages of watches, and of any other ranking over time: table, chart, feed and exports."""
