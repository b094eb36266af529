"""Looking up DOIs, ORCID records and ROR ids, and applying what was found."""
