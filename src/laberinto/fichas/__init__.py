"""What content is made of: characters, objects, tables and traps, and their form as plain data."""
