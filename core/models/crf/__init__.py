"""The linear-chain CRF, its two trainers, and the MEMM that shares its features."""
