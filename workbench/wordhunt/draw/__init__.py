"""Pictures of Word Hunt."""
