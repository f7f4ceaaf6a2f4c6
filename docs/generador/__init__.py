"""What `docs/generar.py` fills the manual's pages with."""
