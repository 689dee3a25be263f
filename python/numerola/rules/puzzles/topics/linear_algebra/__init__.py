"""Vectors, matrices and eigenvalues. `listing.py` names the topics."""
