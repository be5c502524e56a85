"""What programs receive: the typed answer, its table, the errors and the client. No Django and no `extraction`."""
