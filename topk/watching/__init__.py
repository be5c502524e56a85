"""An answer over time: watches, their snapshots, and what changed between them. Start with `checking`."""
