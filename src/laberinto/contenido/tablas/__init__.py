"""Tables as people keep them: CSV, TSV, Markdown, TOML and Foundry VTT's JSON."""
