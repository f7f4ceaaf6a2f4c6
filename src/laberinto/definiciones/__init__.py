"""Reading definitions from plain data, and those that come with the library."""
