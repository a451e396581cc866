"""What a history has established: one ledger of writes, and what each replica holds of them."""
