"""Changes profiles as the user's enrichment and corrections say."""
